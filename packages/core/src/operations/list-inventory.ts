// Lists a project's commands for `init` and `doctor`.
import type { ResolvedConfig } from "../config/resolved-config.ts";
import type { Environment } from "../model/hook-event.ts";
import { isProgramOnPath } from "../system/find-program.ts";
import { toWorktreePath } from "../system/globs.ts";
import { ProjectIndex } from "../projects/project-index.ts";
import { isInert } from "../commands/classify-step.ts";
import { COMMAND_KIND_BY_CHECK_KIND } from "../commands/command-names.ts";
import { COMMAND_CHECK_PREFIX } from "../config/check-settings.ts";
import { CommandPlan } from "../commands/command-plan.ts";
import { getCommandLabel, listCommandDirectories } from "../commands/digests.ts";
import type { CommandKind, ProjectCommand } from "../commands/model.ts";
import { quoteWords } from "../commands/shell/parse-shell-command.ts";

export interface InventoryEntry {
  when: "edit" | "stop" | "never";
  /** The check's id. Undefined for a command that no check runs. */
  check?: string;
  /** The project's directory, relative to the work tree root. */
  root: string;
  /** Where the command is declared. Undefined if the check runs with its tool's defaults. */
  source?: string;
  /** The command or step that runs, without wrappers. */
  command?: string;
  kind: CommandKind;
  /** Whether it is the main command of its kind. */
  isDefault: boolean;
  /** Whether the config says that it never runs. */
  isTurnedOff?: boolean;
  /** Why it runs at stop, or not at all. */
  reason?: string;
  /** The program that starts a command that runs as written, if it is not on PATH. */
  missingProgram?: string;
}

/** Returns what runs at each edit, what runs at stop, and the commands that were found but are not checked. */
export async function listInventory(
  resolvedConfig: ResolvedConfig,
  env: Environment,
): Promise<InventoryEntry[]> {
  const plan = new CommandPlan(resolvedConfig, env);
  const entries = await listCheckEntries(resolvedConfig, plan);
  for (const directory of await listCommandDirectories(resolvedConfig)) {
    const { commands, getWorkflowCommands } = plan.selector.lookUpDirectory(directory);
    // A workflow repeats the local commands, so it is listed only where it alone stops a test runner.
    const blockingWorkflows = getWorkflowCommands().filter((command) =>
      [...resolvedConfig.checks.values()].some((enabledCheck) => {
        const selection =
          enabledCheck.check.kind === "test"
            ? plan.selector.getSelection(enabledCheck, directory)
            : undefined;
        return selection?.command === command && !("steps" in selection);
      }),
    );
    for (const command of [...commands, ...blockingWorkflows])
      entries.push(...createCommandEntries(resolvedConfig, plan, command, env));
  }
  return entries;
}

async function listCheckEntries(
  resolvedConfig: ResolvedConfig,
  plan: CommandPlan,
): Promise<InventoryEntry[]> {
  const projects = new ProjectIndex(resolvedConfig);
  const entries: InventoryEntry[] = [];
  for (const enabledCheck of resolvedConfig.checks.values()) {
    const { check, when, commandName } = enabledCheck;
    if (commandName !== undefined) continue;
    const kind = COMMAND_KIND_BY_CHECK_KIND[check.kind];
    if (when === "never")
      entries.push({
        when,
        check: check.id,
        root: ".",
        kind,
        isDefault: true,
        isTurnedOff: true,
        reason: '"checks" in afteredit.json turns it off',
      });
    for (const root of await projects.listRoots(enabledCheck)) {
      const checkPlan = plan.planCheck(enabledCheck, root);
      if (checkPlan.status !== "runs") continue;
      const { command, steps, prerequisites } = checkPlan;
      const lines = [
        ...prerequisites.map(({ asWritten }) => asWritten.words),
        ...steps.map(({ program, args }) => [program, ...args]),
      ];
      entries.push({
        ...{
          when,
          check: check.id,
          root: toWorktreePath(resolvedConfig.worktreeRoot, root),
          kind,
          isDefault: true,
        },
        ...(command && { source: getCommandLabel(resolvedConfig.worktreeRoot, command) }),
        ...(lines.length > 0 && { command: lines.map(quoteWords).join(" && ") }),
      });
    }
  }
  return entries;
}

function createCommandEntries(
  resolvedConfig: ResolvedConfig,
  plan: CommandPlan,
  command: ProjectCommand,
  env: Environment,
): InventoryEntry[] {
  const { uncoveredReason, skipReason, checkIds } = plan.getDisposition(command);
  if (command.kind === "build" || uncoveredReason === undefined || command.steps.every(isInert)) return [];
  const { directory, commandLine = [], name, sourceType } = command;
  // Of several sources with a default command of this kind, the first is the project's main one.
  const isDefault =
    command.isDefault &&
    (sourceType === "ci" ||
      plan.selector
        .lookUpDirectory(directory)
        .commands.find((other) => other.isDefault && other.kind === command.kind) === command);
  const kind = sourceType === "ci" ? "test" : sourceType === "git-hook" ? "lint" : command.kind;
  const entry = {
    root: toWorktreePath(resolvedConfig.worktreeRoot, directory),
    source: getCommandLabel(resolvedConfig.worktreeRoot, command),
    kind,
    isDefault,
  };
  const check = COMMAND_CHECK_PREFIX + name;
  const when = resolvedConfig.checks.get(check)?.when ?? "stop";
  if (skipReason !== undefined) {
    const isDetailed = command.isDefault || checkIds.length > 0;
    const briefReason =
      sourceType === "git-hook" ? "no check runs its tool with these arguments" : skipReason;
    const reason = isDetailed ? `${uncoveredReason}, and ${skipReason}` : briefReason;
    return [{ ...entry, when: "never", reason, ...(when === "never" && { isTurnedOff: true }) }];
  }
  const [program = ""] = commandLine;
  // Behind a prefix, PATH is the container's.
  const isMissing = !resolvedConfig.checks.get(check)?.prefix && !isProgramOnPath(program, directory, env);
  return [
    {
      ...entry,
      ...(isMissing && { missingProgram: program }),
      when,
      check,
      command: quoteWords(commandLine),
      reason: uncoveredReason,
    },
  ];
}
