import { copyFileSync, existsSync, renameSync } from "node:fs";
import { dirname } from "node:path";
import { isInside, logFallback, type Project, Unverified } from "@afteredit/plugin";
import type { FileDigestCache } from "../file-digest-cache.ts";
import type { DotnetTestOptions } from "../invocation/options.ts";
import type { ProjectFile } from "../solution/project-file.ts";
import type { Solution } from "../solution/solution.ts";
import { parseBuildErrors } from "./diagnostics.ts";
import { type BuildResult, MsBuild } from "./msbuild.ts";
import { isSdkInstalled } from "./restore.ts";
import type { FileCopy, BuildUnit } from "./build-unit.ts";

interface BuildState {
  unit: BuildUnit;
  /** Digest of all MSBuild inputs except the text of the compiled C# files. */
  structureDigest: string;
  /** Digest of the compiler's inputs and outputs. */
  contentDigest: string;
}

/**
 * Builds a project incrementally, comparing files by content. If only the text of C# files changed, it replays the
 * compiler calls and copies that MSBuild recorded. Any other change runs MSBuild.
 */
export class Builder {
  readonly msbuild: MsBuild;
  readonly #worktreeRoot: string;
  readonly #solution: Solution;
  readonly #digestCache: FileDigestCache;
  /** By `BuildUnit.recordPath`. */
  readonly #buildStates = new Map<string, BuildState>();
  /**
   * By project path: the record paths of its last successful build in build order, and the digest of its project
   * files.
   */
  readonly #plans = new Map<string, { recordPaths: string[]; definitionDigest: string }>();

  constructor(
    project: Project,
    solution: Solution,
    digestCache: FileDigestCache,
    options: DotnetTestOptions,
  ) {
    this.msbuild = new MsBuild(project, options);
    this.#worktreeRoot = project.tree;
    this.#solution = solution;
    this.#digestCache = digestCache;
  }

  async build(project: ProjectFile, signal?: AbortSignal): Promise<BuildResult> {
    const closure = this.#solution.getReferenceClosure(project);
    // Hash before the build, so that an edit during the build is not recorded as built.
    const files = closure.flatMap((member) => member.files);
    this.#digestCache.getCombinedDigest(files);
    try {
      return await this.#buildIncrementally(project, closure, signal);
    } finally {
      // Invalidate files written during the build. Otherwise, undoing the edit would match the recorded digest.
      this.#invalidateBuildStates(new Set(files.filter((file) => this.#digestCache.wasWritten(file))));
    }
  }

  async #buildIncrementally(
    project: ProjectFile,
    closure: ProjectFile[],
    signal?: AbortSignal,
  ): Promise<BuildResult> {
    const definitionDigest = this.#digestCache.getCombinedDigest([
      ...closure.map(({ path }) => path),
      ...this.#solution.sharedFiles,
    ]);
    const plan = this.#plans.get(project.path);
    const isDefinitionUnchanged = plan?.definitionDigest === definitionDigest;
    const replayed = isDefinitionUnchanged ? await this.#replayBuild(plan.recordPaths, signal) : undefined;
    if (replayed) return replayed;
    if (plan) logFallback(`The build of ${project.path} cannot be replayed, so MSBuild runs.`);

    const missingSdk = closure.flatMap(({ nugetSdks }) => nugetSdks).find((sdk) => !isSdkInstalled(sdk));
    if (missingSdk)
      throw new Unverified("tool-missing", `The SDK ${missingSdk} is not installed. Run: dotnet restore`);
    const knownStates = [...this.#buildStates.values()];
    const upToDateStates = knownStates.filter(
      (state) =>
        this.#isStructureUnchanged(state) && state.contentDigest === this.#computeContentDigest(state.unit),
    );
    const areAssetsUnchanged =
      isDefinitionUnchanged &&
      plan.recordPaths.every((recordPath) => this.#isStructureUnchanged(this.#buildStates.get(recordPath)));
    this.#plans.delete(project.path);
    let result: BuildResult;
    try {
      result = await this.msbuild.build(
        project.path,
        upToDateStates.map(({ unit }) => unit),
        !areAssetsUnchanged,
        signal,
      );
    } finally {
      for (const { unit } of knownStates) this.#invalidateBuildOutputs(unit);
    }
    if ("findings" in result) return result;
    for (const unit of result.units) this.#invalidateBuildOutputs(unit);
    for (const unit of result.units) this.#dropAlteredCopies(unit);
    for (const unit of result.units)
      this.#buildStates.set(unit.recordPath, {
        unit,
        structureDigest: this.#computeStructureDigest(unit),
        contentDigest: this.#computeContentDigest(unit),
      });
    this.#plans.set(project.path, {
      recordPaths: result.units.map(({ recordPath }) => recordPath),
      definitionDigest,
    });
    return result;
  }

  #invalidateBuildStates(writtenFiles: Set<string>): void {
    for (const state of writtenFiles.size > 0 ? this.#buildStates.values() : []) {
      const writtenProjectFiles =
        this.#solution.projects.get(state.unit.project)?.files.filter((file) => writtenFiles.has(file)) ?? [];
      if (writtenProjectFiles.length > 0) state.contentDigest = "";
      if (writtenProjectFiles.some((file) => !file.endsWith(".cs"))) state.structureDigest = "";
    }
  }

  /** Returns undefined if the build requires MSBuild. */
  async #replayBuild(recordPaths: string[], signal?: AbortSignal): Promise<BuildResult | undefined> {
    const states = recordPaths.flatMap((recordPath) => this.#buildStates.get(recordPath) ?? []);
    if (states.length === 0 || !states.every((state) => this.#isStructureUnchanged(state))) return undefined;
    const canReplay = ({ unit }: BuildState): boolean =>
      unit.isReplayable && this.#solution.projects.get(unit.project)?.hasCustomSteps === false;
    // A custom build step can read any file, and must run in every build.
    if (!states.every(canReplay)) return undefined;
    for (const state of states) {
      const { unit } = state;
      if (state.contentDigest !== this.#computeContentDigest(unit)) {
        signal?.throwIfAborted();
        const { exitCode, stdout } = await this.msbuild.compile(unit);
        this.#digestCache.invalidate(unit.outputs);
        if (exitCode !== 0) {
          const findings = parseBuildErrors(stdout, dirname(unit.project));
          return findings.length > 0 && findings.every(({ line }) => line) ? { findings } : undefined;
        }
        state.contentDigest = this.#computeContentDigest(unit);
      }
      this.#updateCopies(unit);
    }
    return { units: states.map(({ unit }) => unit) };
  }

  /**
   * Drops copies whose destination differs from the source: two files can share a destination, and a build step
   * can rewrite a copy.
   */
  #dropAlteredCopies(unit: BuildUnit): void {
    const altered = unit.copies.filter((copy) => this.#isCopyStale(copy));
    unit.copies = unit.copies.filter((copy) => !altered.includes(copy));
    unit.isReplayable &&= !altered.some(({ from }) => /\.(dll|exe)$/.test(from));
  }

  #isCopyStale({ from, to }: FileCopy): boolean {
    return this.#isMutable(from) && this.#digestCache.getDigest(from) !== this.#digestCache.getDigest(to);
  }

  #updateCopies({ copies }: BuildUnit): void {
    for (const { from, to } of copies) {
      if (!this.#isCopyStale({ from, to })) continue;
      // Replace by rename, so that a process that has the old file mapped is unaffected.
      copyFileSync(from, `${to}.afteredit`);
      renameSync(`${to}.afteredit`, to);
      this.#digestCache.invalidate([to]);
    }
  }

  #isStructureUnchanged(state: BuildState | undefined): boolean {
    const copyExists = ({ from, to }: FileCopy): boolean => existsSync(from) && existsSync(to);
    return (
      state !== undefined &&
      state.structureDigest === this.#computeStructureDigest(state.unit) &&
      state.unit.copies.every(copyExists)
    );
  }

  #computeStructureDigest({ project, requiredFiles, inputs }: BuildUnit): string {
    const { files = [], sources = [] } = this.#solution.projects.get(project) ?? {};
    const compiled = new Set([...inputs, ...sources]);
    const otherFiles = files.filter((file) => !file.endsWith(".cs") || !compiled.has(file));
    return (
      this.#digestCache.getCombinedDigest([
        project,
        ...this.#solution.sharedFiles,
        ...requiredFiles,
        ...otherFiles,
      ]) + files.join("\0")
    );
  }

  #computeContentDigest({ inputs, outputs }: BuildUnit): string {
    return this.#digestCache.getCombinedDigest([
      ...inputs.filter((path) => this.#isMutable(path)),
      ...outputs,
    ]);
  }

  /** False for a file of a package or the SDK, which is immutable within its version directory. */
  #isMutable(path: string): boolean {
    return isInside(this.#worktreeRoot, path) || !/[\\/]\d+\.\d+\.\d+[^\\/]*[\\/]/.test(path);
  }

  #invalidateBuildOutputs({ project, inputs, outputs, copies, requiredFiles }: BuildUnit): void {
    const projectFiles = new Set(this.#solution.projects.get(project)?.files);
    const paths = [...inputs, ...outputs, ...requiredFiles, ...copies.flatMap(({ from, to }) => [from, to])];
    const shared = new Set(this.#solution.sharedFiles);
    this.#digestCache.invalidate(paths.filter((path) => !projectFiles.has(path) && !shared.has(path)));
  }
}
