import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import {
  ConcurrentTestPhases,
  logFallback,
  PrestartedProcessPool,
  type Project,
  readText,
  type Reason,
  Unverified,
} from "@afteredit/plugin";
import type { MsBuild } from "../build/msbuild.ts";
import type { BuildUnit } from "../build/build-unit.ts";
import {
  listAdapters,
  createHostArgs,
  isSelfExecuting,
  createExecutableArgs,
  createVsTestArgs,
} from "./commands.ts";
import { createClassFilter } from "./filter.ts";
import { HOST_SOURCE } from "./host-source.ts";
import { TestProcess } from "./test-process.ts";
import { readTrx, type TestResult } from "./trx.ts";

export interface TestRun {
  results: TestResult[];
  skipped: TestResult[];
  /** Set if `results` are incomplete. */
  unverified?: Unverified;
}

// Windows allows 32,767 characters in a command line.
const MAX_FILTER_LENGTH = 20_000;
const HOST_REFERENCE =
  /^\/reference:.*[\\/](System[\w.]*|netstandard|xunit\.(core|abstractions)|[\w.]*TestPlatform\.ObjectModel)\.dll"?$/;

/** Runs the tests of built assemblies. Results come only from the TRX file. */
export class TestLauncher {
  /** Test hosts that have JIT-compiled xUnit, which takes longer than most tests, and wait for class names. */
  readonly hostPool = new PrestartedProcessPool<TestProcess>({
    // One host for an edit, and one for the rerun that confirms a failure.
    size: 2,
    refillDelayMs: 100,
    stopProcess: (host) => host.kill(),
    isRunning: (host) => host.isRunning,
  });
  /** The command of the hosts in `hostPool`, which is that of the most recent unit. */
  #hostCommand: { unit: BuildUnit; args: string[] } | undefined;
  readonly #project: Project;
  readonly #msbuild: MsBuild;
  readonly #trxFile: string;
  readonly #phases: ConcurrentTestPhases;
  /** By host path: the references that it was compiled against, and whether compilation succeeded. */
  readonly #hosts = new Map<string, { references: string; isBuilt: boolean }>();

  constructor(project: Project, msbuild: MsBuild) {
    this.#project = project;
    this.#msbuild = msbuild;
    this.#phases = new ConcurrentTestPhases(project);
    this.#trxFile = join(project.cache, "results", "run.trx");
  }

  /** Runs all tests if `classes` is empty. */
  async run(unit: BuildUnit, classes: string[], signal: AbortSignal): Promise<TestRun> {
    const filterClasses = createClassFilter(classes).length < MAX_FILTER_LENGTH ? classes : [];
    const hasAdapter = listAdapters(unit).length > 0;
    if (process.platform !== "win32" && isNetFramework(unit))
      return createUnverifiedRun(unit, "tool-missing", "needs the .NET Framework. Run its tests on Windows.");
    const hasFilter = unit.tests.filter !== undefined;
    if (isSelfExecuting(unit) && (unit.tests.hasPlatformFilter || (hasFilter && !hasAdapter)))
      return createUnverifiedRun(
        unit,
        "not-covered",
        "was not run: its test filter is supported only through VSTest.",
      );
    if (isSelfExecuting(unit) && !(hasAdapter && (hasFilter || needsVsTest(unit))))
      return this.#runProcess(unit, createExecutableArgs(unit, filterClasses, this.#trxFile), signal);
    if (!hasAdapter) {
      const advice = "Add the packages xunit.runner.visualstudio and Microsoft.NET.Test.Sdk to it.";
      return createUnverifiedRun(unit, "tool-missing", `has no test adapter. ${advice}`);
    }
    const host = await this.prepareHost(unit);
    const hostRun =
      host &&
      (await this.#runProcess(
        unit,
        createHostArgs(unit, host, filterClasses, this.#trxFile),
        signal,
        filterClasses,
      ));
    // The host may have caused an empty or incomplete result, so VSTest runs the tests again.
    if (hostRun && hostRun.results.length > 0 && !hostRun.unverified) return hostRun;
    if (hostRun) logFallback(`The test host gave no complete result for ${unit.project}, so VSTest runs.`);
    return this.#runProcess(unit, createVsTestArgs(unit, filterClasses, this.#trxFile), signal);
  }

  /**
   * Compiles the test host into the output directory of `unit`, where tests expect the entry assembly. Returns its
   * path, or undefined if `unit` cannot use it.
   */
  async prepareHost(unit: BuildUnit): Promise<string | undefined> {
    const [adapter = "", ...otherAdapters] = listAdapters(unit);
    const hasOnlyXunitAdapter = basename(adapter).startsWith("xunit.") && otherAdapters.length === 0;
    if (!hasOnlyXunitAdapter || isSelfExecuting(unit) || needsVsTest(unit) || !existsSync(unit.compiler))
      return undefined;
    const host = join(dirname(unit.assembly), "afteredit.testhost.dll");
    const references = unit.args.filter((arg) => HOST_REFERENCE.test(arg));
    let compiledHost = this.#hosts.get(host);
    if (compiledHost?.references !== references.join() || (compiledHost.isBuilt && !existsSync(host))) {
      const source = join(this.#project.cache, "Host.cs");
      writeFileSync(source, HOST_SOURCE);
      const args = ["/nostdlib+", "/target:exe", `/out:"${host}"`, ...references, source];
      const { exitCode } = await this.#msbuild.compile({ ...unit, args });
      this.#hosts.set(host, (compiledHost = { references: references.join(), isBuilt: exitCode === 0 }));
    }
    if (!compiledHost.isBuilt) {
      logFallback(`The test host does not compile for ${unit.project}, so VSTest runs its tests.`);
      return undefined;
    }
    // Each MSBuild run creates a new `BuildUnit`, which discards hosts that may have loaded outdated packages.
    if (unit !== this.#hostCommand?.unit) this.hostPool.stop();
    this.#hostCommand = { unit, args: createHostArgs(unit, host, ["-"], this.#trxFile) };
    return host;
  }

  prestartHosts(): void {
    const command = this.#hostCommand;
    // On Windows, a build cannot replace files that a host has loaded.
    if (command && process.platform !== "win32")
      this.hostPool.scheduleRefill(() => new TestProcess(command.unit, command.args));
  }

  /**
   * If `classes` is set, a prestarted host may run them instead of `args`. A started process ignores `signal`:
   * xUnit 2 skips `Dispose` of the running test when it is cancelled, and xUnit 3 cancels the token that teardown
   * code uses.
   */
  async #runProcess(
    unit: BuildUnit,
    args: string[],
    signal: AbortSignal,
    classes?: string[],
  ): Promise<TestRun> {
    signal.throwIfAborted();
    rmSync(dirname(this.#trxFile), { recursive: true, force: true });
    mkdirSync(dirname(this.#trxFile), { recursive: true });
    const prestartedHost = classes && this.hostPool.take(() => unit === this.#hostCommand?.unit);
    const { exitCode, stdout, stderr } = await (prestartedHost ?? new TestProcess(unit, args)).waitForExit(
      this.#phases,
      prestartedHost && `${classes.join(" ")}\n`,
    );
    const xml = readText(this.#trxFile);
    // The TRX file contains test output with unmasked secrets.
    rmSync(this.#trxFile, { force: true });
    signal.throwIfAborted();

    const output = `${stderr}\n${stdout}`.trim();
    const { results, skipped, errors } =
      xml === "" ? { results: [], skipped: [], errors: [] } : readTrx(xml, this.#project.tree);
    const missingRuntime = /You must install or update \.NET[^]*?Framework: '(.*?)', version '(.*?)'/.exec(
      output,
    );
    if (missingRuntime && results.length === 0) {
      const advice = "Install it, or set DOTNET_ROLL_FORWARD=Major.";
      return createUnverifiedRun(
        unit,
        "tool-missing",
        `needs the runtime ${missingRuntime.slice(1).join(" ")}. ${advice}`,
      );
    }
    // Microsoft.Testing.Platform exits with 8 when no test ran. VSTest and xUnit exit with 0.
    const isClean = exitCode === 0 || (exitCode === 8 && results.length === 0);
    const isExplained = isClean || results.some(({ failure }) => failure);
    if (xml !== "" && isExplained && !/^Test Run Aborted/m.test(output)) return { results, skipped };
    const details = (errors.join("\n") || output).slice(0, 1500);
    return {
      ...createUnverifiedRun(unit, "crashed", `exited with code ${exitCode}: ${details}`),
      results,
      skipped,
    };
  }
}

/**
 * True if `unit` has run settings, which only VSTest reads, or targets a framework that `dotnet exec` cannot run.
 */
function needsVsTest(unit: BuildUnit): boolean {
  return unit.tests.settings !== undefined || isNetFramework(unit);
}

function isNetFramework({ framework }: BuildUnit): boolean {
  return /^net[1-4]\d\d?$/.test(framework);
}

function createUnverifiedRun({ project, framework }: BuildUnit, reason: Reason, message: string): TestRun {
  return {
    results: [],
    skipped: [],
    unverified: new Unverified(reason, `${basename(project)} (${framework}) ${message}`),
  };
}
