import { join } from "node:path";
import { expect, test } from "vitest";
import { createScratchProject } from "../../../test/support/project.ts";
import { getPluginPath } from "../../../test/support/repo.ts";
import { selectVariants } from "../../../test/support/thorough.ts";

const HEADER = 'import { expect, test } from "vitest";\n';
// Each test is short, but the whole file would exceed this test's timeout.
const LONG_RUNNING_TESTS = `${HEADER}for (let i = 0; i < 4000; i++) test("t" + i, () => new Promise((end) => setTimeout(end, 100)));`;

async function driveRunner(scratch, runs) {
  const driver = join(import.meta.dirname, "drive-runner.mjs");
  const args = [driver, getPluginPath("vitest"), join(scratch.base, "cache"), JSON.stringify(runs)];
  const { stdout, stderr } = await scratch.run([process.execPath, ...args]);
  expect(stdout, stderr).not.toBe("");
  return JSON.parse(stdout);
}

test.for(selectVariants(["current", "previous"]))(
  "yields a failure while other files run, can be cancelled and used again, and passes only what it ran (%s)",
  async (toolchain) => {
    const browser = { enabled: true, instances: [{ browser: "chromium" }] };
    const projects = [
      { test: { name: "node", include: ["*.test.ts"] } },
      { test: { name: "web", include: ["*.browser.ts"], browser } },
    ];
    const scratch = await createScratchProject(
      {
        "package.json": '{ "type": "module" }',
        "vitest.config.js": `export default ${JSON.stringify({ test: { maxWorkers: 1, projects } })};`,
        "fails.test.ts": `${HEADER}test("a", () => expect(1).toBe(2));`,
        "endless.test.ts": LONG_RUNNING_TESTS,
        "passes.test.ts": `${HEADER}test("a", () => {});`,
        "page.browser.ts": `${HEADER}test("a", () => {});`,
        "helper.ts": "",
      },
      { toolchain, git: false },
    );
    const runs = [
      { targets: ["fails.test.ts", "endless.test.ts", "passes.test.ts"], abortAtFirst: true },
      { targets: ["helper.ts", "page.browser.ts", "passes.test.ts"] },
    ];
    expect(await driveRunner(scratch, runs)).toMatchObject([
      [{ target: "fails.test.ts", checked: 1, findings: [{ line: 2 }] }],
      [
        { target: "helper.ts", checked: 0, skipped: expect.any(String) },
        { target: "page.browser.ts", checked: 0, unverified: { reason: "not-covered" } },
        { target: "passes.test.ts", checked: 1, findings: [] },
      ],
    ]);
  },
);

test("vitest 3 ends a run that was cancelled while its worker started", async () => {
  const poolOptions = { forks: { execArgv: ["--require", "./slow.cjs"] } };
  const scratch = await createScratchProject(
    {
      "package.json": '{ "type": "module" }',
      "vitest.config.js": `export default ${JSON.stringify({ test: { maxWorkers: 1, poolOptions } })};`,
      "slow.cjs": `require("fs").writeFileSync("starting", "");
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 500);`,
      "endless.test.ts": LONG_RUNNING_TESTS,
    },
    { toolchain: "previous", git: false },
  );
  expect(await driveRunner(scratch, [{ targets: ["endless.test.ts"], abortAtFile: "starting" }])).toEqual([
    [],
  ]);
});
