import { expect, test } from "vitest";
import { driveRunner } from "../../../test/support/runner-driver.ts";
import { createScratchProject } from "../../../test/support/project.ts";
import { selectToolchains } from "../../../test/support/thorough.ts";
import {
  ASYNC_SOURCE,
  formatCaller,
  MANIFEST,
  SYNC_SOURCE,
  formatTsconfig,
  formatTypedConfig,
} from "./fixtures.ts";

const UNTYPED_CONFIG =
  '{ files: ["*.js"], rules: { "no-unused-vars": 2, "no-shadow": 2, "no-debugger": 2 } }';

test.each(
  selectToolchains([
    ["projectService", "current"],
    ["project", "previous"],
  ]),
)("lintText matches a run and leaves no overlay in the program (%s)", async (mode, toolchain) => {
  const files = {
    "package.json": MANIFEST,
    "eslint.config.mjs": formatTypedConfig({ [mode]: true }, UNTYPED_CONFIG),
    "eslint-suppressions.json": '{ "new.js": { "no-debugger": { "count": 1 } } }',
    "tsconfig.json": formatTsconfig(),
    "src/store.ts": SYNC_SOURCE,
    "src/run.ts": formatCaller("./store"),
  };
  const untypedSource = 'import { a } from "a";\ndebugger;\nconst b = 1;\nexport const f = (b) => b;\n';
  const steps = [
    { lintText: ["src/store.ts", `${ASYNC_SOURCE}save();\n`] },
    { run: ["src/run.ts"] },
    { lintText: ["src/store.ts", ASYNC_SOURCE] },
    { run: ["src/store.ts", "src/run.ts"] },
    { write: { "src/store.ts": ASYNC_SOURCE }, lintText: ["src/store.ts", SYNC_SOURCE] },
    { run: ["src/run.ts"] },
    { lintText: ["src/new.ts", SYNC_SOURCE] },
    { lintText: ["generated/new.js", untypedSource] },
    { lintText: ["new.js", untypedSource] },
  ];
  const outcomes = (
    await driveRunner(await createScratchProject(files, { toolchain, git: false }), "eslint", steps)
  ).flat();
  const clean = { checked: 1, findings: [] };
  const createExpectedOutcome = (file) => ({
    findings: [{ file, line: 2, rule: "ts/no-floating-promises", crossFile: true }],
  });
  expect(outcomes.slice(0, -1)).toMatchObject([
    createExpectedOutcome("src/store.ts"),
    ...Array(5).fill(clean),
    createExpectedOutcome("src/run.ts"),
    { findings: [], unverified: { reason: "not-covered" } },
    { skipped: "eslint ignores it" },
  ]);
  expect(
    outcomes.at(-1).findings.map(({ message, deferred, crossFile }) => [message, deferred, crossFile]),
  ).toEqual([
    ["'a' is defined but never used.", true, undefined],
    ["'b' is assigned a value but never used.", undefined, undefined],
    ["'b' is already declared in the upper scope.", undefined, undefined],
  ]);
});
