import type { EnabledCheck } from "../config/resolved-config.ts";
import { toWorktreePath } from "../system/globs.ts";
import type { CommandSetup } from "./command-cache.ts";
import { CommandPlan } from "./command-plan.ts";
import { quoteWords } from "./shell/parse-shell-command.ts";

/**
 * Returns the words that show the findings of `targets` again when run in `root`. They never start the tool without
 * the variables and the earlier steps of the project's command.
 */
export function getReproduceCommand(
  setup: CommandSetup,
  enabledCheck: EnabledCheck,
  root: string,
  targets: string[],
): string[] | undefined {
  // With an empty environment, the plan holds only the variables that the project declares.
  const plan = new CommandPlan(setup, {}).planCheck(enabledCheck, root);
  if (plan.status !== "runs") return undefined;
  const { command, hasEnvFile, prerequisites, steps, env } = plan;
  if (command && (hasEnvFile || prerequisites.length > 0)) {
    const { commandLine, directory } = command;
    if (!commandLine || enabledCheck.prefix) return undefined;
    if (directory === root) return commandLine;
    return ["sh", "-c", `cd ${quoteWords([toWorktreePath(root, directory)])} && ${quoteWords(commandLine)}`];
  }
  const words = enabledCheck.check.reproduce?.(targets, { tree: setup.worktreeRoot, root, steps });
  const assignments = Object.entries(env).flatMap(([name, value]) =>
    value === undefined || name === "PATH" || name.startsWith("npm_") ? [] : `${name}=${value}`,
  );
  if (!words?.length || (enabledCheck.prefix && assignments.length > 0)) return undefined;
  return assignments.length > 0 ? ["env", ...assignments, ...words] : words;
}
