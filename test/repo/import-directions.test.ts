import { join } from "node:path";
import { expect, test } from "vitest";
import { createScratchProject } from "../support/project.ts";
import { REPO_ROOT } from "../support/repo.ts";

/** Each row is an importing file, its specifier, and the rule that this violates. */
const IMPORTS = [
  ["packages/core/src/a.ts", "@afteredit/plugin"],
  ["apps/cli/src/a.ts", "@afteredit/hosts/settings"],
  ["packages/core/src/hooks/a.ts", "../model/b.ts"],
  ["packages/core/src/b.ts", "@afteredit/hosts", "package-order"],
  ["packages/core/src/c.ts", "@afteredit/plugin/node", "core-imports-language-helpers"],
  ["packages/plugin/src/a.ts", "@afteredit/core", "package-order"],
  ["plugins/jest/src/a.ts", "@afteredit/core", "package-order"],
  ["plugins/vitest/src/a.ts", "@afteredit/plugin-jest", "package-order"],
  ["apps/cli/src/b.ts", "../../../packages/core/src/a.ts", "relative-import-leaves-package"],
  ["packages/core/src/model/b.ts", "../hooks/a.ts", "core-layer-order"],
  ["packages/core/src/operations/a.ts", "../a.ts", "core-layer-order"],
  ["packages/core/src/utilities/a.ts", "../model/b.ts", "unknown-core-layer"],
  ["packages/core/src/checks/state/a.ts", "../../model/b.ts"],
  ["packages/core/src/hooks/b.ts", "../checks/state/a.ts", "check-state-written-outside-store"],
];

test("the import rules reject each import against the order of packages and core layers, and no other", async () => {
  const files = IMPORTS.map(([file, specifier]) => [file, `import type { A } from "${specifier}";\n`]);
  const scratch = await createScratchProject(Object.fromEntries(files), { toolchain: null, git: false });
  const { stdout } = await scratch.run([
    join(REPO_ROOT, "node_modules/.bin/depcruise"),
    ...["--config", join(REPO_ROOT, ".dependency-cruiser.mjs"), "--output-type", "json"],
    ...["apps", "packages", "plugins"],
  ]);
  const violations = JSON.parse(stdout).summary.violations.map(({ from, rule }) => [from, rule.name]);
  const expected = IMPORTS.flatMap(([file, , rule]) => (rule ? [[file, rule]] : []));
  expect(violations.sort()).toEqual(expected.sort());
});
