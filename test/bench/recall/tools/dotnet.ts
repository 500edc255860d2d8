import { basename, dirname, join, relative } from "node:path";
import fastGlob from "fast-glob";
import { restoreNuGetPackages } from "../../../support/dotnet.ts";
import { LANGUAGES } from "../languages.ts";
import { selectUnitsByName, runWithTimeout, consumeReport, aggregateUnits } from "./suite.ts";

const DEFINITION = /<UnitTest [^>]*\bid="([^"]*)"[^]*?codeBase="([^"]*)"[^>]*className="([^"]*)"/g;
const RESULT = /<UnitTestResult [^>]*\btestId="([^"]*)"[^>]*\boutcome="(Passed|Failed)"/g;

export const dotnet = {
  name: "dotnet-xunit",
  language: LANGUAGES.csharp,
  // The output of a restore contains the absolute paths of the original project.
  outputDirectories: ["bin", "obj"],
  selectByName: selectUnitsByName,
  /** `dotnet test` compiles everything, regardless of its filter. */
  alwaysBuilds: true,
  /** A target is a test class or the project that contains it. */
  covers: (target, name, { assembly }) =>
    target === name || (target.endsWith("proj") && join(assembly).startsWith(join(dirname(target), "bin"))),
  prepare: (copy) => restoreNuGetPackages(copy),

  async run(copy, seconds) {
    const cwd = join(copy.base, "results");
    const args = ["dotnet", "test", "--no-restore", "-m:1", "-nr:false", "--logger=trx"];
    // Use a dedicated compiler server, which is killed with the copy. Its socket path in /tmp must differ from the
    // copy's directory.
    args.push(`-p:SharedCompilationId=${basename(copy.base)}-compiler`, "--results-directory", cwd);
    // These processes are too short-lived to benefit from JIT optimization.
    const env = { DOTNET_TieredPGO: "0", DOTNET_TC_CallCountThreshold: "0x2000" };
    const { exitResult } = await runWithTimeout(copy, seconds, args, env);
    const report = fastGlob.sync("*.trx", { cwd, absolute: true }).map(consumeReport).join();
    const defined = [...report.matchAll(DEFINITION)];
    const classes = new Map(defined.map(([, id, , name]) => [id, name]));
    const units = aggregateUnits(
      [...report.matchAll(RESULT)].map(([, id, outcome]) => [classes.get(id), 1, outcome === "Failed"]),
    );
    for (const [, , assembly, name] of defined)
      if (units[name]) units[name].assembly = relative(copy.root, assembly);
    return { ...exitResult, units };
  },
};
