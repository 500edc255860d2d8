import { existsSync, statSync } from "node:fs";
import { basename } from "node:path";
import { isInside } from "@afteredit/plugin";
import { readGitState, findMergeBase } from "../worktree/git-queries.ts";
import { isGitWorktree, listWatchedFiles } from "../worktree/scan-worktree.ts";
import type { ResolvedConfig } from "../config/resolved-config.ts";
import type { Environment } from "../model/hook-event.ts";
import { toWorktreePath } from "../system/globs.ts";
import { maskReport } from "../guard/mask.ts";
import { computeVerdict } from "../verdict/compute-verdict.ts";
import type { CheckReport, Report } from "../model/report.ts";
import { ALL_AGENTS } from "../worktree/change-author.ts";
import { CheckStateStore } from "../checks/state/check-state-store.ts";
import { ProjectIndex } from "../projects/project-index.ts";
import { type ChangedFile, createPreviousVersionFinder } from "../projects/previous-versions.ts";
import { isRuleConfigFile, type Edit, routeChanges, type RoutedChange } from "../projects/route-changes.ts";
import { createReport } from "../report/create-report.ts";
import { recordCheckBuild } from "../checks/build-records.ts";
import { Scheduler } from "../checks/scheduler.ts";
import { UserError } from "../system/user-error.ts";
import type { Parts } from "../hooks/workspace-parts.ts";

export interface CheckRequest {
  /** Files or directories. If empty, all uncommitted changes are checked. */
  paths: string[];
  since?: string;
  write: boolean;
}

export type RunningChecks = Pick<CheckReport, "id" | "root">[];

/**
 * Implements `afteredit check`. Shares the warm runners but uses its own `CheckStateStore`, so no finding is
 * attributed to an agent.
 */
export async function checkFiles(
  {
    stateDirectory,
    projectLoader,
    changeDetector,
    runnerClient,
  }: Parts<"stateDirectory" | "projectLoader" | "changeDetector" | "runnerClient">,
  request: CheckRequest,
  env: Environment,
  disconnectSignal: AbortSignal,
  onProgress?: (running: RunningChecks) => void,
): Promise<Report> {
  const resolvedConfig = await projectLoader.loadConfig();
  const { base, changedFiles } = await listChangedFiles(resolvedConfig, request.since);
  const files = [...new Set(await resolveRequestedFiles(resolvedConfig, request, changedFiles))].filter(
    resolvedConfig.isWatched,
  );
  const edits = files.map((file): Edit => ({
    file,
    deleted: !existsSync(file),
    formatMode: request.write ? "rewrite" : "verify",
  }));
  const checkStateStore = new CheckStateStore();
  const routedChanges = await routeChanges(new ProjectIndex(resolvedConfig), edits);
  const revision = checkStateStore.enqueueChanges(
    base === undefined
      ? routedChanges
      : addPreviousVersions(resolvedConfig, routedChanges, base, changedFiles),
  );
  checkStateStore.setEditedFiles(changedFiles);
  const scheduler = new Scheduler(checkStateStore, runnerClient);
  scheduler.events.on("output", (file, delivery) => changeDetector.recordOutput(file, delivery));
  scheduler.events.on("ran", (check, result) => recordCheckBuild(stateDirectory, check, result));
  disconnectSignal.addEventListener("abort", () => void scheduler.pause());
  const reportProgress = (): void =>
    onProgress?.(
      [...scheduler.executingChecks].map(({ check, root }) => ({
        id: check,
        root: toWorktreePath(resolvedConfig.worktreeRoot, root),
      })),
    );
  scheduler.events.on("progress", reportProgress);
  await checkStateStore.withDeferredRuns(async () => {
    if (!disconnectSignal.aborted) scheduler.start({ resolvedConfig, env });
    reportProgress();
    await scheduler.waitForResults(Infinity);
  });

  const report = createReport(
    computeVerdict(checkStateStore.checkStates, { revision, agentFilter: ALL_AGENTS }),
    resolvedConfig,
  );
  if (report.checks.length > 0)
    return maskReport(resolvedConfig.worktreeRoot, report, resolvedConfig.vendored);
  const message =
    files.length === 0
      ? "There is no changed file to check."
      : "No check covers these files. `afteredit explain FILE` says why.";
  return { ...report, reason: "not-covered", message };
}

/** Returns the base commit and the files that differ from it. Outside a git repository, returns all files. */
async function listChangedFiles(
  resolvedConfig: ResolvedConfig,
  since: string | undefined,
): Promise<{ base?: string; changedFiles: string[] }> {
  const { worktreeRoot, vendored } = resolvedConfig;
  if (!isGitWorktree(worktreeRoot)) {
    if (since !== undefined) throw new UserError("--since needs a git repository.");
    return { changedFiles: await listWatchedFiles(resolvedConfig) };
  }
  const base = since === undefined ? undefined : await findMergeBase(worktreeRoot, since);
  const { dirty, committed } = await readGitState(
    worktreeRoot,
    base === undefined ? {} : { [worktreeRoot]: base },
    vendored,
  );
  return { base: base ?? "HEAD", changedFiles: [...dirty, ...committed].filter(resolvedConfig.isWatched) };
}

/**
 * Adds the version in `base` to format and lint changes, so that their findings can be classified. Skips a check
 * whose rule configuration changed.
 */
function addPreviousVersions(
  { checks }: ResolvedConfig,
  routedChanges: RoutedChange[],
  base: string,
  changedFiles: string[],
): RoutedChange[] {
  const toChangedFile = (file: string): ChangedFile => ({
    file,
    deleted: !existsSync(file),
    previousCommit: base,
  });
  const findPreviousVersion = createPreviousVersionFinder(changedFiles.map(toChangedFile));
  const classifiableCheckIds = [...checks].flatMap(([id, enabledCheck]) => {
    const { kind } = enabledCheck.check;
    const configuresRules = (file: string): boolean =>
      kind === "format" ? enabledCheck.isConfig(basename(file)) : isRuleConfigFile(enabledCheck, file);
    return (kind === "format" || kind === "lint") && !changedFiles.some(configuresRules) ? id : [];
  });
  return routedChanges.map((change) =>
    classifiableCheckIds.includes(change.check)
      ? { ...change, previousVersion: findPreviousVersion(toChangedFile(change.file), true) }
      : change,
  );
}

async function resolveRequestedFiles(
  resolvedConfig: ResolvedConfig,
  { paths, since }: CheckRequest,
  changedFiles: string[],
): Promise<string[]> {
  const { worktreeRoot } = resolvedConfig;
  const files = paths.length === 0 || since !== undefined ? [changedFiles] : [];
  for (const path of paths) {
    if (!isInside(worktreeRoot, path))
      throw new UserError(`${path} is outside the work tree, ${worktreeRoot}.`);
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats?.isDirectory())
      files.push((await listWatchedFiles(resolvedConfig)).filter((file) => isInside(path, file)));
    else if (stats || changedFiles.includes(path)) files.push([path]);
    else throw new UserError(`There is no file ${toWorktreePath(worktreeRoot, path)}.`);
  }
  return files.flat();
}
