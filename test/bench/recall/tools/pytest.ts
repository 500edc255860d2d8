import { existsSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import fastGlob from "fast-glob";
import { LANGUAGES } from "../languages.ts";
import { selectUnitsByName, runWithTimeout, consumeReport, aggregateUnits } from "./suite.ts";

const CASE = /<testcase\b[^>]*? file="([^"]*)"[^>]*?(?:\/>|>([^]*?)<\/testcase>)/g;

/** Python reuses bytecode if the source has the same size and the same mtime in whole seconds. */
function dropBytecode(copy, file = "") {
  const cwd = copy.path(join(dirname(file), "__pycache__"));
  for (const name of fastGlob.sync("*.pyc", { cwd }))
    if (name.startsWith(`${basename(file, ".py")}.`)) rmSync(join(cwd, name));
}

export const pytest = {
  name: "pytest",
  language: LANGUAGES.python,
  outputDirectories: ["__pycache__"],
  selectByName: selectUnitsByName,

  /** An editable install points to the original project, so the copy must come first on the import path. */
  prepare(copy) {
    copy.env.PYTHONPATH = existsSync(copy.path("src")) ? copy.path("src") : copy.root;
  },

  async run(copy, seconds, changed) {
    const python = copy.path(".venv/bin/python");
    const report = join(copy.base, "report.xml");
    dropBytecode(copy, changed);
    const { exitResult } = await runWithTimeout(copy, seconds, [
      ...(existsSync(python) ? [python, "-m", "pytest"] : ["pytest"]),
      ...["-q", "--tb=line", "-p", "no:cacheprovider", "--continue-on-collection-errors"],
      ...[`--junitxml=${report}`, "-o", "junit_family=xunit1"],
    ]);
    dropBytecode(copy, changed);
    const entries = [...consumeReport(report).matchAll(CASE)].map(([, file, body = ""]) => [
      file,
      Number(!body.includes("<skipped")),
      /<(failure|error)\b/.test(body),
    ]);
    return { ...exitResult, units: aggregateUnits(entries) };
  },
};
