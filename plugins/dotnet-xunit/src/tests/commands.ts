// Creates the `dotnet exec` arguments for each way of running a built test assembly.
import { basename, dirname, join } from "node:path";
import type { BuildUnit } from "../build/build-unit.ts";
import { combineFilters, createClassFilter } from "./filter.ts";

// A run is too short to benefit from profile-guided optimization.
export const TEST_ENV = { TESTINGPLATFORM_TELEMETRY_OPTOUT: "1", DOTNET_TieredPGO: "0" };

/** True for xUnit 3 and later, where a test project is an executable. */
export function isSelfExecuting({ inputs }: BuildUnit): boolean {
  return inputs.some((path) => basename(path) === "xunit.v3.runner.inproc.console.dll");
}

/** Returns the paths of the VSTest adapters. Without one, VSTest finds no test and exits with 0. */
export function listAdapters({ copies, inputs }: BuildUnit): string[] {
  if (!inputs.some((path) => basename(path) === "testhost.dll")) return [];
  return [...new Set(copies.map(({ to }) => to).filter((path) => /testadapter\.dll$/i.test(path)))];
}

export function createVsTestArgs(
  { sdk, assembly, tests }: BuildUnit,
  classes: string[],
  trxFile: string,
): string[] {
  const filter = combineFilters(createClassFilter(classes), tests.filter);
  return [
    join(sdk, "vstest.console.dll"),
    assembly,
    "--nologo",
    `--logger:trx;LogFileName=${basename(trxFile)}`,
    `--ResultsDirectory:${dirname(trxFile)}`,
    ...(filter ? [`--TestCaseFilter:${filter}`] : []),
    ...(tests.settings === undefined ? [] : [`--Settings:${tests.settings}`]),
    ...Object.entries(tests.environment).map(([name, value]) => `-e:${name}=${value}`),
    // These two print the start and end of each test.
    "--logger:console;verbosity=normal",
    "--",
    "xUnit.ReporterSwitch=verbose",
  ];
}

/**
 * The executable takes xUnit's options, or those of Microsoft.Testing.Platform if the project enables that runner.
 */
export function createExecutableArgs(
  { assembly, inputs, tests }: BuildUnit,
  classes: string[],
  trxFile: string,
): string[] {
  if (tests.isPlatformRunner) {
    const report = ["--report-xunit-trx", "--report-xunit-trx-filename", basename(trxFile)];
    const filter = classes.flatMap((name) => ["--filter-class", name]);
    return [assembly, ...report, "--results-directory", dirname(trxFile), ...filter];
  }
  const isBefore4 = inputs.some((path) => /xunit\.v3\.runner\.inproc\.console[\\/][0-3]\./.test(path));
  const report = ["-reporter", "verbose", "-noColor", isBefore4 ? "-trx" : "-result-trx", trxFile];
  return [assembly, ...report, ...classes.flatMap((name) => ["-class", name])];
}

/** Like VSTest's host, the test host uses the runtime and dependencies of the test assembly. */
export function createHostArgs(unit: BuildUnit, host: string, classes: string[], trxFile: string): string[] {
  const stem = unit.assembly.replace(/\.\w+$/, "");
  const app = ["--runtimeconfig", `${stem}.runtimeconfig.json`, "--depsfile", `${stem}.deps.json`, host];
  return [...app, ...listAdapters(unit), unit.assembly, trxFile, unit.tests.filter ?? "", ...classes];
}
