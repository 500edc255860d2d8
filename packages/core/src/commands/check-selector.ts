import { type Check, listAncestorDirectories } from "@afteredit/plugin";
import type { EnabledCheck } from "../config/resolved-config.ts";
import type { Environment } from "../model/hook-event.ts";
import { mentionsTool } from "./classify-step.ts";
import { type CommandSetup, createCommandLookup, type DirectoryCommands } from "./command-cache.ts";
import { matchCommand, type ToolCheck } from "./match-command.ts";
import type { ProjectCommand, Step } from "./model.ts";
import { selectCommand, type Selection, type SelectionContext } from "./select-command.ts";

/** Finds the command that defines how a check runs in a project: the configured one, or else the nearest. */
export class CheckSelector {
  readonly setup: CommandSetup;
  readonly toolChecks: ToolCheck[];
  readonly lookUpDirectory: (directory: string) => DirectoryCommands;
  readonly #selections = new Map<string, Selection | undefined>();

  constructor(setup: CommandSetup, env: Environment) {
    this.setup = setup;
    this.toolChecks = [...setup.checks.values()].map(({ check }) => check).filter(isToolCheck);
    this.lookUpDirectory = createCommandLookup(setup, env);
  }

  /** Returns undefined if no command concerns the check. */
  getSelection(enabledCheck: EnabledCheck, root: string): Selection | undefined {
    const key = `${enabledCheck.check.id}\0${root}`;
    if (!this.#selections.has(key)) this.#selections.set(key, this.#computeSelection(enabledCheck, root));
    return this.#selections.get(key);
  }

  /** Returns the commands named `name` that `directory` declares. A configured one replaces the others. */
  findCommands(name: string, directory: string): ProjectCommand[] {
    const named = this.lookUpDirectory(directory).commands.filter((command) => command.name === name);
    return named[0]?.sourceType === "config" ? named.slice(0, 1) : named;
  }

  /** Returns undefined for a check that runs no steps. */
  createContext({ check, isRootMarker }: EnabledCheck, root: string): SelectionContext | undefined {
    const paths = { tree: this.setup.worktreeRoot, root };
    return isToolCheck(check)
      ? { check, paths, toolChecks: this.toolChecks, isManifest: isRootMarker }
      : undefined;
  }

  /** Returns the checks that stand for `step`: a `prefix` that starts with `docker` does for `docker exec app pytest`. */
  findPrefixedChecks(step: Step): EnabledCheck[] {
    return [...this.setup.checks.values()].filter(
      ({ check, prefix }) =>
        prefix?.run[0] === step.executable && check.invocation && mentionsTool(step, check.invocation),
    );
  }

  #computeSelection(enabledCheck: EnabledCheck, root: string): Selection | undefined {
    const { worktreeRoot, config } = this.setup;
    const { id } = enabledCheck.check;
    const context = this.createContext(enabledCheck, root);
    const [configured] = config.checks[id]?.command === undefined ? [] : this.findCommands(id, worktreeRoot);
    if (configured) {
      const match = context && matchCommand(configured, context);
      return {
        command: configured,
        ...(match ?? { unsupportedReason: `${id} cannot run it in this project` }),
      };
    }
    if (!context) return undefined;
    for (const directory of listAncestorDirectories(root, worktreeRoot)) {
      const selection = selectCommand(this.lookUpDirectory(directory), context);
      if (!selection) continue;
      const isPrefixed = selection.command.steps.some((step) =>
        this.findPrefixedChecks(step).includes(enabledCheck),
      );
      return isPrefixed ? undefined : selection;
    }
    return undefined;
  }
}

function isToolCheck(check: Check): check is ToolCheck {
  return check.invocation !== undefined;
}
