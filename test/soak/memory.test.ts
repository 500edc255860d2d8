// Memory does not grow over a day's worth of edits, and the workers stay under their limit.
import { fork } from "node:child_process";
import { once } from "node:events";
import { dirname, join } from "node:path";
import { expect } from "vitest";
import { computeMedian } from "../bench/median.ts";
import { readStatus } from "../support/processes.ts";
import { readSample } from "../support/samples.ts";
import { defineFaultTest } from "./support/fault-test.ts";
import { startTypeScriptFixture } from "./support/typescript-fixture.ts";

const EDITS = Number(process.env.EDITS ?? 2000);
const SAMPLE_COUNT = 40;

/**
 * Makes `editCount` edits, with prompts and new sessions between them. One in 10 is breaking, and one in 25 is
 * made by a shell command.
 */
async function expectStableMemory(fixture, editCount) {
  const { scratch, agent, editTarget } = fixture;
  const sdk = join(dirname(scratch.cli[1]), "sdk.mjs");
  const relay = fork(join(import.meta.dirname, "support/sdk-relay.mjs"), [sdk], {
    env: scratch.env,
    execArgv: [],
  });
  agent.send = async (event, fields) => {
    relay.send(JSON.parse(agent.createPayload(event, fields)));
    return (await once(relay, "message"))[0];
  };
  const series = new Map();
  for (let count = 1; count <= editCount; count++) {
    if (count % 25 === 0) {
      const write = () => scratch.write({ [editTarget.file]: fixture.createNextContent(true).text });
      expect(await agent.useTool("Bash", { command: "make" }, write)).toMatch(/^afteredit: passed/);
      expect((await agent.stop()).decision).toBeUndefined();
      if (count % 200 === 0) agent.sessionId = crypto.randomUUID();
      await agent.submitPrompt();
    } else await fixture.editAndVerify(fixture.random() > 0.1);
    if (count % Math.ceil(editCount / SAMPLE_COUNT) > 0) continue;
    const { server, workers } = await readStatus(scratch);
    for (const { check = "server", pid, memory } of [server, ...workers])
      series.set(check, [...(series.get(check) ?? []), { pid, size: memory / 1024 ** 2 }]);
  }
  delete agent.send;
  relay.disconnect();
  await fixture.expectRecovery();

  // A heap needs time to reach its working size, and then fluctuates with each garbage collection.
  const results = [...series].map(([name, samples]) => {
    const quarters = [0, 1, 2, 3].map((quarterIndex) =>
      samples.slice((quarterIndex * samples.length) / 4, ((quarterIndex + 1) * samples.length) / 4),
    );
    const sizes = quarters.map((quarter) => Math.round(computeMedian(quarter.map(({ size }) => size))));
    const processCount = new Set(samples.map(({ pid }) => pid)).size;
    const text = `${name} ${sizes.join(" > ")} MB${processCount > 1 ? ` in ${processCount} processes` : ""}`;
    return {
      text,
      isGrowing:
        sizes[3] > 1.15 * Math.max(sizes[0], sizes[1]) + 10 || (name === "server" && processCount > 1),
    };
  });
  const remark = `by quarter: ${results.map(({ text }) => text).join("; ")}`;
  expect(
    results.filter(({ isGrowing }) => isGrowing),
    remark,
  ).toEqual([]);
  return remark;
}

defineFaultTest(
  `${EDITS} edits under prettier, typescript and ts-jest`,
  { timeoutSeconds: 1800 },
  async (fixture) => {
    await startTypeScriptFixture(fixture, { plugins: ["prettier", "typescript", "jest"] });
    return expectStableMemory(fixture, EDITS);
  },
);

defineFaultTest(`${EDITS} edits under eslint and vitest`, { timeoutSeconds: 1800 }, async (fixture) => {
  const { "test/cart.test.ts": tests } = readSample("shop");
  await startTypeScriptFixture(
    fixture,
    { plugins: ["eslint", "vitest"] },
    {
      "package.json": '{ "type": "module", "scripts": { "test": "vitest" } }',
      "eslint.config.mjs": `import ts from "typescript-eslint";
export default [...ts.configs.recommendedTypeChecked, { languageOptions: { parserOptions: { projectService: true } } }];`,
      "test/cart.test.ts": `import { describe, expect, test } from "vitest";\n${tests}`,
    },
  );
  return expectStableMemory(fixture, EDITS);
});
