import { defineConformanceTests } from "../../../test/support/conformance.ts";
import { getPluginPath } from "../../../test/support/repo.ts";
import { readSample } from "../../../test/support/samples.ts";

const files = readSample("billing");
const editSample = (file, from, to) => ({ [file]: files[file].replace(from, to) });

defineConformanceTests("pytest", {
  plugin: getPluginPath("pytest"),
  files,
  entry: "src/billing/invoice.py",
  edits: [
    {
      name: "a constant of the same length",
      files: editSample("src/billing/tax.py", "20", "21"),
      breaks: { file: "tests/test_invoice.py", line: 11 },
    },
    {
      name: "a deleted module",
      files: { "src/billing/terms.py": null },
      breaks: { file: "tests/test_terms.py", line: 3 },
    },
    {
      name: "a conftest that does not load",
      files: { "tests/conftest.py": "\nimport no_such_module\n" },
      breaks: { file: "tests/conftest.py", line: 2 },
    },
    {
      name: "the config",
      files: editSample("pyproject.toml", '["src"]', '["lib"]'),
      breaks: { file: "tests/test_tax.py", line: 3 },
    },
    { name: "a new test", files: { "tests/test_new.py": "def test_new():\n    assert True\n" } },
  ],
  oddPath: (name) => ({
    files: { [`tests/${name}/test_${name}.py`]: "def test_odd():\n    assert False\n" },
    breaks: { file: `tests/${name}/test_${name}.py`, line: 2 },
  }),
  unchecked: { "src/billing/unused.py": "A = 1\n" },
  crash: "pytest",
});
