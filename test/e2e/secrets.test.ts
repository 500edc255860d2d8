import { expect, test } from "vitest";
import { PRIVATE_KEY } from "../../packages/core/test/guard/guard-fixture.ts";
import { Agent } from "../support/agent.ts";
import { createScratchProject } from "../support/project.ts";
import { readStateFiles } from "../support/state-files.ts";

const SECRETS = {
  envFile: "made-up-file-7c41e9b2",
  commandEnvFile: "made-up-command-55d0a3",
  environment: "made-up-environment-9e8f",
  privateKey: PRIVATE_KEY.split("\n")[1],
};
const ENV_FILE = `API_KEY=${SECRETS.envFile}\nPORT=3000\nSTAGE=development\nDEBUG=true\n`;

/** Creates a committed project with an ignored `.env`, an untracked private key and a token in the environment. */
async function createProject(config, files, options?) {
  const configText = JSON.stringify({ budget: 100, baseline: 0, ...config });
  const gitignore = "node_modules\n.env\nconfig\n";
  const scratch = await createScratchProject(
    { "afteredit.json": configText, ".gitignore": gitignore, ".env": ENV_FILE, ...files },
    options,
  );
  scratch.write({ id_rsa: PRIVATE_KEY });
  scratch.env.DEPLOY_TOKEN = SECRETS.environment;
  return { scratch, agent: await new Agent(scratch).start() };
}

/** Stops the server, and expects no secret in `outputs` or in any byte of the state. Returns the state files. */
async function expectNoSecrets(scratch, outputs: string[]) {
  await scratch.afteredit(["stop"]);
  const stateFiles = readStateFiles(scratch);
  const texts = [...stateFiles, ...outputs.map((output) => [output, output])];
  for (const [name, secret] of Object.entries(SECRETS))
    expect
      .soft(
        texts.flatMap(([label, text]) => (text.includes(secret) ? label : [])),
        name,
      )
      .toEqual([]);
  return stateFiles;
}

const findCheckStateFile = (stateFiles) =>
  [...stateFiles].find(([path]) => /check-state-\d+\.bin$/.test(path))[1];

test("secrets that a failing jest test prints are in no output and no state file", async () => {
  const { scratch, agent } = await createProject(
    { plugins: ["jest"] },
    {
      "package.json": JSON.stringify({
        scripts: { test: "node --env-file=config/test-variables node_modules/jest/bin/jest.js" },
        devDependencies: { jest: "*" },
      }),
      "config/test-variables": `MAIL_PASSWORD=${SECRETS.commandEnvFile}\n`,
      "rate.js": "exports.rate = 1;\n",
      "rate.test.js": `const { readFileSync } = require("fs");
const { DEPLOY_TOKEN, MAIL_PASSWORD } = process.env;
test.each([DEPLOY_TOKEN])("accepts %s", () => {
  if (require("./rate.js").rate === 1) return;
  throw new Error(["mail=" + MAIL_PASSWORD, readFileSync(".env", "utf8").replaceAll("\\n", " "), readFileSync("id_rsa")].join(" "));
});
`,
    },
  );
  await agent.runShell("echo >> id_rsa");
  const reply = await agent.edit("rate.js", "1", "2");
  expect(reply).toMatch(/afteredit: failed[^]*accepts \[guarded]/);
  expect(reply).toContain("mail=[guarded] API_KEY=[guarded] PORT=3000 STAGE=development DEBUG=true");
  const outputs = [reply, JSON.stringify(await agent.stop())];
  for (const args of [
    ["status", "--json"],
    ["check", "rate.js", "--json"],
  ]) {
    const { stdout } = await scratch.afteredit(args);
    expect(stdout).toContain("mail=[guarded]");
    outputs.push(stdout);
  }
  expect(findCheckStateFile(await expectNoSecrets(scratch, outputs))).toContain("mail=[guarded]");
});

test("secrets in a pytest failure and in its test id are in no state file, and the failure keeps its identity", async () => {
  const { scratch, agent } = await createProject(
    { plugins: ["pytest"], baseline: 100 },
    {
      "pyproject.toml": '[tool.pytest.ini_options]\npythonpath = ["."]\n',
      "rate.py": "RATE = 2\n",
      "test_rate.py": `import os
from pathlib import Path

import pytest
from rate import RATE


@pytest.mark.parametrize("token", [os.environ["DEPLOY_TOKEN"]])
def test_rate(token):
    assert RATE == 1, Path(".env").read_text()
`,
    },
    { toolchain: null },
  );
  const reply = await agent.edit("rate.py", "RATE", "# In percent.\nRATE");
  expect(reply).toMatch(/afteredit: nothing-new[^]*test_rate\[\[guarded]]/);
  const stateFiles = await expectNoSecrets(scratch, [reply, JSON.stringify(await agent.stop())]);
  expect(findCheckStateFile(stateFiles)).toContain("API_KEY=[guarded]");
});

test("secrets that rules print are in no reply and no state file, also where the output is cut", async () => {
  // The first 8,000 bytes of the output end inside the token.
  const run = `printf '%7980s' ''; echo "$DEPLOY_TOKEN"; cat .env; printf '%30000s\\n' ''; cat .env id_rsa; exit 1`;
  const rules = [
    { on: "PreToolUse", matcher: "Bash", run },
    { on: "PostToolUse", output: "out.txt", run },
    { on: "SessionEnd", run },
  ];
  const { scratch, agent } = await createProject({ plugins: [], rules }, {}, { toolchain: null });
  const replies = [
    await agent.write("a.txt", "a"),
    await agent.send("PreToolUse", { tool_name: "Bash", tool_input: { command: "true" } }),
  ].map((reply) => JSON.stringify(reply));
  for (const reply of replies) expect(reply).toContain("API_KEY=[guarded]");
  await agent.send("SessionEnd", { reason: "exit" });
  await expect
    .poll(() => [...readStateFiles(scratch).keys()].join(), { timeout: 60_000 })
    .toContain("unheard.txt");
  const stateFiles = await expectNoSecrets(scratch, replies);
  expect([...stateFiles.values()].join()).not.toContain(SECRETS.environment.slice(0, 15));
});

test("the previous text of a deleted private key, and of an .npmrc that lost its token, is in no state file", async () => {
  // `run` stays pending, so the check state is saved while it contains the changes.
  const plugin = `export default { name: "pending", checks: [{ id: "pending", kind: "build", files: ["*.pem", ".npmrc"],
  start: () => ({
    select: (changes) => changes.map(({ file }) => ({ file, targets: [{ name: "all", why: "reads it" }] })),
    run: () => new Promise(() => {}),
  }) }] };`;
  const { scratch, agent } = await createProject(
    { plugins: ["./plugin.mjs"], budget: 0, baseline: 100 },
    { "plugin.mjs": plugin },
    { toolchain: null },
  );
  scratch.write({
    "server.pem": PRIVATE_KEY,
    ".npmrc": `//registry.example.test/:_authToken=${SECRETS.envFile}\n`,
  });
  await agent.send("UserPromptSubmit", { prompt: "Remove the credentials." });
  const call = { tool_name: "Bash", tool_input: { command: "node remove-credentials.js" } };
  await agent.send("PreToolUse", call);
  scratch.write({ "server.pem": null, ".npmrc": "save-exact=true\n" });
  await agent.send("PostToolBatch", { tool_calls: [call] });
  expect(findCheckStateFile(await expectNoSecrets(scratch, []))).toContain("server.pem");
});
