// Simulates an agent in a scratch copy of the shop sample, and prints afteredit's replies.
import assert from "node:assert/strict";
import { Scratch } from "@afteredit/plugin/conformance";
import { Agent } from "./support/agent.ts";
import { CLI_COMMAND, linkToolchain } from "./support/repo.ts";
import { readSample } from "./support/samples.ts";

const scratch = new Scratch(CLI_COMMAND);
const agent = new Agent(scratch);

async function runStep(title, action, expected) {
  console.log(`\n${title}`);
  const startTime = performance.now();
  const reply = await action();
  console.log(`${reply.replace(/^/gm, "    ")}\n    [${Math.round(performance.now() - startTime)} ms]`);
  assert.match(reply, expected);
}

try {
  // The high `budget` makes each hook wait for its verdict, even on a slow machine.
  scratch.write({ ...readSample("shop"), "afteredit.json": '{ "budget": 120 }\n' });
  linkToolchain(scratch.root, "current");
  await scratch.commit();
  console.log("A small TypeScript shop with prettier and ts-jest. The first step also starts the tools.");
  await agent.start();

  await runStep(
    "1. The agent adds an unformatted line to src/tax.ts.",
    () => agent.edit("src/tax.ts", "10;\n", "10;\nexport const TAX_NAME='VAT'\n"),
    /^afteredit: passed[^]*reformatted src\/tax\.ts/,
  );
  await runStep(
    "2. It changes the rate, which breaks a test that is not named after the file.",
    () => agent.edit("src/tax.ts", "= 10;", "= 20;"),
    /^afteredit: failed[^]*test\/cart\.test\.ts/,
  );
  await runStep(
    "3. It fixes the rate through the shell, with sed.",
    () => agent.runShell("sed 's/= 20;/= 10;/' src/tax.ts > ../tax && mv ../tax src/tax.ts"),
    /^afteredit: passed/,
  );
} finally {
  await scratch.remove();
}
