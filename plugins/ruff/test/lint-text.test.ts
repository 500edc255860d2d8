import { expect, test } from "vitest";
import { driveRunner } from "../../../test/support/runner-driver.ts";
import { createScratchProject } from "../../../test/support/project.ts";

test("a text is linted under a file's config, whether or not the file exists", async () => {
  const scratch = await createScratchProject(
    {
      "ruff.toml":
        'exclude = ["built"]\nlint.select = ["F", "I"]\nlint.per-file-ignores."loose.py" = ["F"]\n',
      "a.py": "A = 1\n",
    },
    { toolchain: null, git: false },
  );
  const text = "import sys\nimport os\n\n\ndef sys():\n    unused = 1\n";
  const [[existing], [proposed], [loose], [built], [written, deleted]] = await driveRunner(scratch, "ruff", [
    { lintText: ["a.py", text] },
    { lintText: ["new/b.py", text] },
    { lintText: ["loose.py", "import os\n"] },
    { lintText: ["built/c.py", text] },
    { write: { "new/b.py": text, "a.py": null }, run: ["new/b.py", "a.py"] },
  ]);
  expect(existing.findings.map(({ file, rule, deferred }) => [file, rule, deferred])).toEqual([
    ["a.py", "I001", true],
    ["a.py", "F401", true],
    ["a.py", "F811", undefined],
    ["a.py", "F841", undefined],
  ]);
  expect(existing.findings[2].message).not.toMatch(/line \d/);
  expect(proposed).toEqual(written);
  expect(loose).toMatchObject({ checked: 1, findings: [] });
  expect([built.skipped, deleted.skipped]).toEqual(["ruff excludes it", "deleted"]);
});
