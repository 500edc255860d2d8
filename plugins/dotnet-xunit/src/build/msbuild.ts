import { randomUUID } from "node:crypto";
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { type ExecResult, type Finding, isInside, type Project, Unverified } from "@afteredit/plugin";
import type { DotnetTestOptions } from "../invocation/options.ts";
import { parseBuildErrors, isToolMissingError, isReferenceError, isRestoreError } from "./diagnostics.ts";
import { RECORDER_TARGETS } from "./recorder.ts";
import { isRestored, createOfflineRestoreArgs, backUpRestoreOutputs } from "./restore.ts";
import { readBuildUnit, type BuildUnit } from "./build-unit.ts";

export type BuildResult = { units: BuildUnit[] } | { findings: Finding[] };

const NO_PACK = "-p:GeneratePackageOnBuild=false";
// Disables the MSBuild server, so that no node outlives a build or is shared with the user's builds, and
// diagnostics, which leave pipes in the temporary directory.
const ENV = { MSBUILDUSESERVER: "0", DOTNET_CLI_USE_MSBUILD_SERVER: "0", DOTNET_EnableDiagnostics: "0" };

/** Runs MSBuild and the compiler. Both use a compiler server that is private to this runner and exits with it. */
export class MsBuild {
  readonly #project: Project;
  readonly #options: DotnetTestOptions;
  readonly #recordDirectory: string;
  readonly #compilerServerId = `afteredit-${randomUUID()}`;

  constructor(project: Project, options: DotnetTestOptions) {
    this.#options = options;
    this.#project = project;
    this.#recordDirectory = join(project.cache, "records");
    mkdirSync(this.#recordDirectory, { recursive: true });
    writeFileSync(join(project.cache, "recorder.targets"), RECORDER_TARGETS);
  }

  /**
   * Builds `path`. Forces compilation of all units except `upToDateUnits`, to which MSBuild's incremental check
   * applies.
   */
  async build(
    path: string,
    upToDateUnits: BuildUnit[],
    mayNeedRestore: boolean,
    signal?: AbortSignal,
  ): Promise<BuildResult> {
    const keptFiles = new Set(
      upToDateUnits.flatMap(({ recordPath }) => [`${recordPath}.args`, `${recordPath}.hash`]),
    );
    const graphFile = join(this.#recordDirectory, "restore-graph.json");
    const runBuild = async (...args: string[]): Promise<Finding[]> => {
      for (const file of this.#listRecordFiles())
        if (!keptFiles.has(file) && file !== graphFile) rmSync(file);
      return this.#runMsBuild(path, args, signal);
    };
    const graphArgs = ["-t:GenerateRestoreGraphFile;Build", `-p:RestoreGraphOutputPath="${graphFile}"`];
    rmSync(graphFile, { force: true });
    let findings = await runBuild(...(mayNeedRestore ? graphArgs : ["-t:Build"]));
    if (findings.some(isRestoreError) || !isRestored(graphFile)) {
      findings = await this.#restore(path, backUpRestoreOutputs(graphFile));
      keptFiles.clear();
      if (findings.length === 0) findings = await runBuild("-t:Build");
    }

    const toolMissingError = findings.find(isToolMissingError);
    if (toolMissingError)
      throw new Unverified(
        "tool-missing",
        `${this.#formatPath(path)} cannot be built on this machine: ${toolMissingError.message}`,
      );
    if (findings.length > 0) {
      // An error located inside the SDK is attributed to the project file.
      const isInWorktree = ({ file }: Finding): boolean =>
        file !== undefined && isInside(this.#project.tree, file);
      const projectLocation = { file: path, line: undefined, column: undefined };
      return {
        findings: findings.map((finding) =>
          isInWorktree(finding) || !finding.file ? finding : { ...finding, ...projectLocation },
        ),
      };
    }
    const metadataFiles = this.#listRecordFiles().filter((file) => file.endsWith(".metadata"));
    const units = metadataFiles.map((file) =>
      readBuildUnit(file.slice(0, -".metadata".length), this.#options),
    );
    return { units: units.sort((a, b) => Number(a.order - b.order)) };
  }

  /**
   * Replays the compiler call of a unit. It is not cancellable, because the server would continue to write the
   * assembly.
   */
  compile({ recordPath, args, dotnetPath, compiler, project }: BuildUnit): Promise<ExecResult> {
    const quoted = args.map((arg) => (/[\s#]/.test(arg) && !arg.includes('"') ? `"${arg}"` : arg));
    writeFileSync(`${recordPath}.rsp`, quoted.filter((arg) => arg !== "/noconfig").join("\n"));
    const command = [
      dotnetPath,
      "exec",
      compiler,
      `/shared:${this.#compilerServerId}`,
      "/noconfig",
      `@${recordPath}.rsp`,
    ];
    return this.#project.exec(command, { cwd: dirname(project), env: ENV });
  }

  /** Deletes the server's socket, which the server cannot do because it is killed with the runner. */
  stop(): void {
    if (process.platform !== "win32") rmSync(join("/tmp", this.#compilerServerId), { force: true });
  }

  async #restore(path: string, rollBack: () => void): Promise<Finding[]> {
    const findings = await this.#runMsBuild(path, createOfflineRestoreArgs(this.#project.cache));
    if (findings.length > 0) rollBack();
    if (findings.every(isReferenceError)) return findings;
    const cause = findings[0]?.message.split(". ")[0] ?? "";
    throw new Unverified(
      "tool-missing",
      `${this.#formatPath(path)} cannot be restored from the packages on this machine (${cause}). Run: dotnet restore`,
    );
  }

  async #runMsBuild(path: string, args: string[], signal?: AbortSignal): Promise<Finding[]> {
    // Unlike `dotnet build`, `dotnet msbuild` does not use the network to check for workload updates.
    const command = [
      "dotnet",
      "msbuild",
      path,
      "-nologo",
      "-v:q",
      "-tl:off",
      "-nr:false",
      "-m:1",
      ...this.#options.properties.map((property) => `-p:${property}`),
      NO_PACK,
      ...args,
    ];
    const env = {
      ...ENV,
      AFTEREDIT_RECORDS: this.#recordDirectory,
      CustomAfterDirectoryBuildTargets: join(this.#project.cache, "recorder.targets"),
      SharedCompilationId: this.#compilerServerId,
      UseRazorBuildServer: "false",
      // CSharpier.MsBuild would reformat the whole project.
      CSharpier_Bypass: "true",
    };
    // The global.json at or above `cwd` selects the SDK.
    const { exitCode, stdout, stderr } = await this.#project.exec(command, {
      cwd: dirname(path),
      env,
      signal,
    });
    const findings = parseBuildErrors(stdout, dirname(path));
    if (exitCode === 0 || findings.length > 0) return exitCode === 0 ? [] : findings;
    const output = `${stderr}\n${stdout}`.trim();
    const missingSdkMessage =
      /No \.NET SDKs were found|A compatible \.NET SDK was not found[^]*?\n.*version.*/.exec(output)?.[0];
    if (missingSdkMessage)
      throw new Unverified(
        "tool-missing",
        `${missingSdkMessage}. Install the .NET SDK.`.replace(/\s+/g, " "),
      );
    throw new Error(`dotnet msbuild exited with ${exitCode}: ${output}`);
  }

  #listRecordFiles(): string[] {
    return readdirSync(this.#recordDirectory).map((name) => join(this.#recordDirectory, name));
  }

  #formatPath(path: string): string {
    return relative(this.#project.tree, path);
  }
}
