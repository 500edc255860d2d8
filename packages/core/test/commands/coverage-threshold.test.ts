import { expect, test } from "vitest";
import { createPlanner } from "./fixture.ts";

const JEST_THRESHOLD = "module.exports = { coverageThreshold: { global: { lines: 90 } } };";
const createPackage = (script, files = {}, manifest = {}) => ({
  "package.json": { scripts: { test: script }, ...manifest },
  ...files,
});
const createMakefile = (recipe, files = {}) => ({ Makefile: `test:\n\t${recipe}\n`, ...files });

test.for([
  ["jest", createPackage("jest --coverage", { "jest.config.js": JEST_THRESHOLD })],
  ["jest", createPackage("jest --coverage -c ci/jest.js", { "ci/jest.js": JEST_THRESHOLD })],
  ["jest", createPackage("jest", {}, { jest: { collectCoverage: true, coverageThreshold: {} } })],
  ["vitest", createPackage("vitest run --coverage --coverage.thresholds.lines=90")],
  [
    "vitest",
    createPackage("vitest", { "vitest.config.ts": "({ coverage: { enabled: true, thresholds: {} } })" }),
  ],
  ["pytest", createMakefile("pytest --cov=src --cov-fail-under=90")],
  [
    "pytest",
    createMakefile("pytest", { "pytest.ini": "[pytest]\r\naddopts = --cov --cov-fail-under 90\r\n" }),
  ],
  [
    "pytest",
    createMakefile("coverage run -m pytest && coverage report", { ".coveragerc": "fail_under = 90" }),
  ],
])("%s stays warm, and a command with a coverage threshold also runs at stop (%#)", async ([id, files]) => {
  const planCheck = await createPlanner(files);
  expect([planCheck(id).status, planCheck("command/test").status]).toEqual(["runs", "runs"]);
});

test.for([
  ["coverage is off", createPackage("jest", { "jest.config.js": JEST_THRESHOLD })],
  ["no threshold is set", createPackage("jest --coverage")],
  [
    "it is commented out",
    createPackage("jest --coverage", { "jest.config.js": "  // coverageThreshold: {}," }),
  ],
  [
    "it is undefined",
    createPackage("jest --coverage", { "jest.config.js": "({ coverageThreshold: undefined })" }),
  ],
  [
    "only a report option is set",
    createMakefile("pytest --cov-report=term", { ".coveragerc": "fail_under = 90" }),
  ],
])("the command does not run at stop if %s", async ([, files]) => {
  expect((await createPlanner(files))("command/test").status).toBe("replaced");
});
