import { existsSync } from "node:fs";
import { type Check, mergeSelections, type Reason, type Target } from "@afteredit/plugin";
import type { Environment } from "../model/hook-event.ts";
import { toWorktreePath } from "../system/globs.ts";
import { ProjectIndex } from "../projects/project-index.ts";
import { routeChanges, type RoutedChange } from "../projects/route-changes.ts";
import { sanitizeOutput, toDisplayPath } from "../report/create-report.ts";
import { selectTargets } from "../checks/run-check.ts";
import type { Parts } from "../hooks/workspace-parts.ts";

export interface Explanation {
  file: string;
  /** Why no check applies. */
  message?: string;
  checks: {
    id: string;
    kind: Check["kind"];
    root: string;
    why: string;
    targets: string[];
    selection: Target[];
    skipped?: string;
    reason?: Reason;
    message?: string;
  }[];
}

/** Returns the checks and targets that a change to `file` would run, without running them. */
export async function explainFile(
  { projectLoader, runnerClient }: Parts<"projectLoader" | "runnerClient">,
  file: string,
  env: Environment,
): Promise<Explanation> {
  const resolvedConfig = await projectLoader.loadConfig();
  const { worktreeRoot } = resolvedConfig;
  const explanation: Explanation = { file: toDisplayPath(worktreeRoot, file), checks: [] };
  if (!resolvedConfig.isWatched(file))
    return { ...explanation, message: 'The file is outside the work tree, a dependency, or under "ignore".' };

  for (const change of await routeChanges(new ProjectIndex(resolvedConfig), [
    { file, deleted: !existsSync(file), formatMode: "verify" },
  ])) {
    const { selections = [], problem } = await selectTargets(
      [change],
      runnerClient.createSender({ resolvedConfig, env }, change),
    );
    const mappedTargets = change.mappedTargets.map((name) => ({
      name,
      why: '"map" in afteredit.json names it',
    }));
    const selection = [
      ...mergeSelections(selections).flatMap(({ targets }) => targets),
      ...mappedTargets,
    ].map((target) => ({
      ...target,
      name: toDisplayPath(worktreeRoot, target.name),
    }));
    if (!change.requiresCoverage && selection.length === 0 && !(problem && change.owned)) continue;
    explanation.checks.push({
      id: change.check,
      kind: change.kind,
      root: toWorktreePath(worktreeRoot, change.root),
      why: describeRouting(change),
      targets: [...new Set(selection.map(({ name }) => name))],
      selection,
      skipped: selections.find(({ skipped }) => skipped)?.skipped,
      ...(problem && { reason: problem.reason, message: sanitizeOutput(worktreeRoot, problem.message) }),
    });
  }
  const enabledIds =
    [...resolvedConfig.checks]
      .flatMap(([id, { commandName }]) => (commandName === undefined ? id : []))
      .join(", ") || "none";
  const message = `No check of a tool that its project uses owns the file. Enabled: ${enabledIds}.`;
  return explanation.checks.length > 0 ? explanation : { ...explanation, message };
}

function describeRouting({ requiresCoverage, config, owned, deleted }: RoutedChange): string {
  if (requiresCoverage) return "owns it";
  if (config) return "is configured by it";
  return owned && !deleted ? "depends on its project" : "may be affected by it";
}
