import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { dirname, join, relative } from "node:path";
import { LANGUAGES } from "../languages.ts";
import { selectUnitsByName, runWithTimeout, consumeReport, aggregateUnits } from "./suite.ts";

// The selection step of `vitest related`, without running the tests.
const VITEST_RELATED = `
  const { createVitest } = await import("vitest/node");
  const vitest = await createVitest("test", { watch: false, cache: false, related: [process.argv[1]] });
  const found = await vitest.getRelevantTestSpecifications().catch(() => []);
  console.log(JSON.stringify(found.map(({ moduleId }) => moduleId)));
  process.exit();`;

function resolveCommand(copy, name, script) {
  const manifest = createRequire(copy.path("package.json")).resolve(`${name}/package.json`);
  return [process.execPath, join(dirname(manifest), script)];
}

/** jest and vitest write the same JSON report format. */
async function runSuite(copy, seconds, commandLine) {
  const file = join(copy.base, "report.json");
  const { exitResult } = await runWithTimeout(
    copy,
    seconds,
    [...commandLine, "--coverage=false", `--outputFile=${file}`],
    {
      CI: "true",
    },
  );
  const { testResults = [] } = JSON.parse(consumeReport(file) || "{}");
  const entries = testResults.map(({ name, status, assertionResults }) => [
    relative(copy.root, name),
    assertionResults.filter((test) => ["passed", "failed"].includes(test.status)).length,
    status === "failed",
  ]);
  return { ...exitResult, units: aggregateUnits(entries) };
}

async function runListCommand(copy, commandLine) {
  const { exitCode, stdout, stderr } = await copy.run(commandLine);
  assert.equal(exitCode, 0, stderr);
  return JSON.parse(stdout.split("\n").at(-1)).map((path) => relative(copy.root, path));
}

const resolveJestCommand = (copy) => resolveCommand(copy, "jest", "bin/jest.js");

export const jest = {
  name: "jest",
  language: LANGUAGES.js,
  selectByName: selectUnitsByName,
  run: (copy, seconds) =>
    runSuite(copy, seconds, [...resolveJestCommand(copy), "--runInBand", "--ci", "--json"]),
  related: (copy, file) =>
    runListCommand(copy, [...resolveJestCommand(copy), "--listTests", "--json", "--findRelatedTests", file]),
};

export const vitest = {
  name: "vitest",
  language: LANGUAGES.js,
  selectByName: selectUnitsByName,
  run: (copy, seconds) =>
    runSuite(copy, seconds, [
      ...resolveCommand(copy, "vitest", "vitest.mjs"),
      ...["run", "--maxWorkers=1", "--no-cache", "--typecheck.enabled=false", "--reporter=json"],
    ]),
  related: (copy, file) =>
    runListCommand(copy, [
      process.execPath,
      "--input-type=module",
      "--eval",
      VITEST_RELATED,
      copy.path(file),
    ]),
};
