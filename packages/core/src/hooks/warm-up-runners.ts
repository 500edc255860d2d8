import { findUnmetCondition } from "../config/only-if.ts";
import type { Environment } from "../model/hook-event.ts";
import { createRunnerCall } from "../runners/runner-call.ts";
import { toWorktreePath } from "../system/globs.ts";
import type { Parts } from "./workspace-parts.ts";

export type WarmUpParts = Parts<"isServer" | "projectLoader" | "pool">;

/** Prestarts the runners of the project that contains `directory`. If `file` is set, only for checks that own it. */
export async function warmUpRunners(
  { isServer, projectLoader, pool }: WarmUpParts,
  directory: string,
  env: Environment,
  file?: string,
): Promise<void> {
  if (!isServer) return;
  await projectLoader.withProjects(async (projects) => {
    const { resolvedConfig } = projects;
    const { worktreeRoot, checks, config, isWatched } = resolvedConfig;
    if (findUnmetCondition(config, env) !== undefined) return;
    for (const enabledCheck of checks.values()) {
      if (enabledCheck.when === "stop") continue;
      if (
        file !== undefined &&
        !(isWatched(file) && enabledCheck.isSourceFile(toWorktreePath(worktreeRoot, file)))
      )
        continue;
      const root = await projects.resolveProjectRoot(enabledCheck, directory);
      if (root === undefined) continue;
      const { call } = createRunnerCall(resolvedConfig, enabledCheck, root, env);
      if (call) pool.warmUpRunner(root, call);
    }
  });
}
