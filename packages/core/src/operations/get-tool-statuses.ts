import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Reason } from "@afteredit/plugin";
import PQueue from "p-queue";
import type { PluginCatalog } from "../config/locate-plugin.ts";
import { findUnmetCondition } from "../config/only-if.ts";
import type { EnabledCheck } from "../config/resolved-config.ts";
import { loadResolvedConfig } from "../projects/load-resolved-config.ts";
import type { Environment } from "../model/hook-event.ts";
import { toWorktreePath } from "../system/globs.ts";
import { ProjectIndex } from "../projects/project-index.ts";
import { sanitizeOutput } from "../report/create-report.ts";
import type { RunnerResponse } from "../runners/executor.ts";
import { RunnerSupervisor } from "../runners/supervisor.ts";
import { isGuardedFile } from "../guard/is-guarded-file.ts";

/** If neither `version` nor `problem` is set, the check does not report a version. */
export interface ToolStatus {
  plugin: string;
  check: string;
  /** The project directory, relative to the work tree root. */
  root: string;
  version?: string;
  /** Why the tool cannot run, and how to fix that. */
  problem?: string;
  reason?: Reason;
}

const MAX_TIMEOUT_SECONDS = 30;
const CONCURRENCY = 4;

/**
 * Returns the status of each enabled check's tool in each project, resolving the tool as a run would. Throws
 * `UserError` if the config is invalid. `workerEntry` defaults to the worker next to the bundle that contains this
 * module.
 */
export async function getToolStatuses(
  worktreeRoot: string,
  catalog: PluginCatalog,
  env: Environment,
  workerEntry = join(import.meta.dirname, "worker.mjs"),
): Promise<ToolStatus[]> {
  const resolvedConfig = await loadResolvedConfig(worktreeRoot, catalog);
  const disabledMessage = findUnmetCondition(resolvedConfig.config, env);
  const timeout = Math.min(MAX_TIMEOUT_SECONDS, resolvedConfig.config.timeout);

  async function requestVersion(enabledCheck: EnabledCheck, root: string): Promise<RunnerResponse> {
    if (disabledMessage !== undefined) return { problem: { reason: "disabled", message: disabledMessage } };
    if (!enabledCheck.check.version) return {};
    // Use a temporary cache: the server's runner may be using the real one.
    const cache = mkdtempSync(join(tmpdir(), "afteredit-"));
    const supervisor = new RunnerSupervisor({
      worktreeRoot,
      root,
      cache,
      workerEntry,
      keepWarm: false,
      isGuarded: isGuardedFile,
    });
    try {
      const response = await supervisor.call(
        { method: "version" },
        { enabledCheck, env, timeoutSeconds: timeout },
      );
      if (response.problem?.reason !== "timed-out") return response;
      const message = `Check "${enabledCheck.check.id}" did not report its tool's version within ${timeout} s. Run the tool manually to see what blocks it.`;
      return { problem: { reason: "timed-out", message } };
    } finally {
      await supervisor.close();
      rmSync(cache, { recursive: true, force: true, maxRetries: 3 });
    }
  }

  const tasks = (await listCheckProjects(new ProjectIndex(resolvedConfig))).map(
    ({ enabledCheck, root }) =>
      async () => {
        const { version, problem } = await requestVersion(enabledCheck, root);
        return {
          plugin: enabledCheck.plugin.name,
          check: enabledCheck.check.id,
          root: toWorktreePath(worktreeRoot, root),
          ...(typeof version === "string" && { version: sanitizeOutput(worktreeRoot, version) }),
          ...(problem && { problem: sanitizeOutput(worktreeRoot, problem.message), reason: problem.reason }),
        };
      },
  );
  return new PQueue({ concurrency: CONCURRENCY }).addAll(tasks);
}

async function listCheckProjects(
  projects: ProjectIndex,
): Promise<{ enabledCheck: EnabledCheck; root: string }[]> {
  const checkProjects = [];
  for (const enabledCheck of projects.resolvedConfig.checks.values()) {
    if (enabledCheck.commandName !== undefined) continue;
    for (const root of await projects.listRoots(enabledCheck)) checkProjects.push({ enabledCheck, root });
  }
  return checkProjects;
}
