import { expect, test } from "vitest";
import { driveRunner } from "../../../test/support/runner-driver.ts";
import { createScratchProject } from "../../../test/support/project.ts";
import { selectVariants } from "../../../test/support/thorough.ts";

const FILES = [1, 2, 3, 4, 5].map((number) => `${number}.test.js`);
const TEST = `import { appendFileSync } from "node:fs";
import { threadId } from "node:worker_threads";
import { run } from "./lib.js";
test("a", () => appendFileSync("../run" + run, process.pid + ":" + threadId + "\\n"));`;

test.for(
  selectVariants(
    [
      ["forks", true],
      ["threads", false],
      ["forks", false],
      ["threads", true],
    ],
    2,
  ),
)("%s with isolate: %s are shared only as configured, and never between runs", async ([pool, isolate]) => {
  const options = { globals: true, maxWorkers: 2, pool, isolate };
  const scratch = await createScratchProject(
    {
      "package.json": '{ "type": "module" }',
      "vitest.config.js": `export default ${JSON.stringify({ test: options })};`,
      ...Object.fromEntries(FILES.map((file) => [file, TEST])),
    },
    { git: false },
  );
  const runs = [1, 2];
  const steps = runs.map((run) => ({ write: { "lib.js": `export const run = ${run};` }, run: FILES }));
  await driveRunner(scratch, "vitest", steps);
  const [first, second] = runs.map((run) => scratch.read(`../run${run}`).trim().split("\n"));
  for (const workers of [first, second]) {
    expect(workers).toHaveLength(FILES.length);
    expect(new Set(workers).size).toBe(isolate ? FILES.length : 2);
    expect(workers.every((id) => id.endsWith(":0"))).toBe(pool === "forks");
  }
  expect(first.filter((id) => second.includes(id))).toEqual([]);
});

const PAGE_TEST = `import { run } from "./lib.js";
test("a", () => {
  document.body.append("run " + run);
  expect(document.body.textContent).toBe("run 1");
});
test("the preload flag is not inherited", () => expect(process.execArgv.join()).not.toContain("--import"));`;

test.for(selectVariants(["forks", "threads"]))(
  "%s that preloaded jsdom give each run a new document",
  async (pool) => {
    const options = { globals: true, environment: "jsdom", pool };
    const scratch = await createScratchProject(
      {
        "package.json": '{ "type": "module" }',
        "vitest.config.js": `export default ${JSON.stringify({ test: options })};`,
        "page.test.js": PAGE_TEST,
      },
      { git: false },
    );
    const steps = [1, 2, 1].map((run) => ({
      write: { "lib.js": `export const run = ${run};` },
      run: ["page.test.js"],
      restMs: 500,
    }));
    const outcomes = (await driveRunner(scratch, "vitest", steps)).flat();
    expect(
      outcomes.map(({ checked, findings }) => [checked, ...findings.map(({ message }) => message)]),
    ).toEqual([[2], [2, expect.stringContaining("expected 'run 2' to be 'run 1'")], [2]]);
  },
);
