import { logDiscardedError } from "@afteredit/plugin";
import { maskReport } from "../guard/mask.ts";
import { computeVerdict } from "../verdict/compute-verdict.ts";
import type { CheckReport } from "../model/report.ts";
import { ALL_AGENTS } from "../worktree/change-author.ts";
import { isError } from "../checks/run-result.ts";
import { createReport } from "../report/create-report.ts";
import type { PoolStatus } from "../runners/pool.ts";
import type { Parts } from "../hooks/workspace-parts.ts";

export interface Status extends PoolStatus {
  server: { pid: number; memory: number } | null;
  /** The checks that are failing, unverified or still to run. */
  open: CheckReport[];
}

export async function getStatus(
  parts: Parts<"worktreeRoot" | "isServer" | "projectLoader" | "checkStateStore" | "pool">,
): Promise<Status> {
  const { worktreeRoot, isServer, projectLoader, checkStateStore, pool } = parts;
  // Listing and stopping processes must work with an invalid config.
  const resolvedConfig = await projectLoader.loadConfig().catch((error: unknown) => {
    logDiscardedError(error);
    return { worktreeRoot, checks: new Map(), vendored: [] };
  });
  // Query from the first revision, so that all uncovered files are included.
  const verdictResult = computeVerdict(checkStateStore.checkStates, {
    revision: 1,
    agentFilter: ALL_AGENTS,
  });
  const { checks } = maskReport(
    worktreeRoot,
    createReport(verdictResult, resolvedConfig),
    resolvedConfig.vendored,
  );
  return {
    server: isServer ? { pid: process.pid, memory: process.memoryUsage.rss() } : null,
    ...(await pool.getStatus()),
    open: checks
      .filter(({ verdict }) => verdict !== "passed" && verdict !== "nothing-new")
      .map((check) => ({ ...check, findings: check.findings.filter(isError) })),
  };
}
