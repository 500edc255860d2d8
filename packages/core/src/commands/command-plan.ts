import type { CommandStep } from "@afteredit/plugin";
import type { EnabledCheck } from "../config/resolved-config.ts";
import type { Environment } from "../model/hook-event.ts";
import { CheckSelector } from "./check-selector.ts";
import type { CommandSetup } from "./command-cache.ts";
import { type CommandDisposition, computeDisposition } from "./command-disposition.ts";
import { COMMAND_CHECK_PREFIX } from "../config/check-settings.ts";
import { toPublicStep, validateSteps } from "./match-command.ts";
import type { ProjectCommand, Step } from "./model.ts";
import { addBinDirectories } from "./sources/package-scripts.ts";

/** How a check runs in one project. */
export type CheckPlan =
  | RunPlan
  /** Another check, or none, does its job. It reports nothing. */
  | { status: "replaced"; command?: ProjectCommand }
  /** Nothing does its job, so it reports each change as unverified with `message`. */
  | { status: "unsupported"; message: string };

export interface RunPlan {
  status: "runs";
  /** Empty if the project declares no command for the tool. */
  steps: CommandStep[];
  /** The runner's complete environment. */
  env: Environment;
  /** The earlier steps of `command` that must run first. */
  prerequisites: Step[];
  hasEnvFile: boolean;
  command?: ProjectCommand;
}

/**
 * The decisions about a work tree's commands for one environment.
 * Create one for each use: it is a snapshot, and a plugin's `validate` reads files that nothing watches.
 */
export class CommandPlan {
  readonly selector: CheckSelector;
  readonly #env: Environment;
  readonly #dispositions = new Map<ProjectCommand, CommandDisposition>();

  constructor(setup: CommandSetup, env: Environment) {
    this.selector = new CheckSelector(setup, env);
    this.#env = env;
  }

  planCheck(enabledCheck: EnabledCheck, root: string): CheckPlan {
    if (enabledCheck.when === "never") return { status: "replaced" };
    if (enabledCheck.commandName !== undefined)
      return this.#planCommandCheck(enabledCheck, enabledCheck.commandName, root);
    const selection = this.selector.getSelection(enabledCheck, root);
    if (!selection || "steps" in selection) return this.#planRun(enabledCheck, root, selection);
    const { command } = selection;
    const { skipReason } = this.getDisposition(command);
    const isTurnedOff = this.selector.setup.checks.get(COMMAND_CHECK_PREFIX + command.name)?.when === "never";
    if (
      "usesOtherTool" in selection ||
      enabledCheck.check.kind === "format" ||
      skipReason === undefined ||
      isTurnedOff
    )
      return { status: "replaced", command };
    const { id } = enabledCheck.check;
    const reasons = [...new Set([selection.unsupportedReason, skipReason])].join(", and ");
    const message = `${id} was not run, because the ${command.source} is not supported: ${reasons}. The user can set "checks": { "${id}": { "command": "..." } } in afteredit.json.`;
    return { status: "unsupported", message };
  }

  getDisposition(command: ProjectCommand): CommandDisposition {
    const disposition = this.#dispositions.get(command) ?? computeDisposition(command, this.selector);
    this.#dispositions.set(command, disposition);
    return disposition;
  }

  #planRun(
    enabledCheck: EnabledCheck,
    root: string,
    selection?: { command: ProjectCommand; steps: Step[]; prerequisites: Step[] },
  ): CheckPlan {
    const { id, invocation } = enabledCheck.check;
    const { args = [], env: configuredEnv } = this.selector.setup.config.checks[id] ?? {};
    const [first] = selection?.steps ?? [];
    const env = {
      ...(first?.env ??
        (enabledCheck.isRootMarker("package.json") ? addBinDirectories(this.#env, root) : this.#env)),
      ...configuredEnv,
    };
    const variables = Object.keys(env).filter((name) => env[name] !== this.#env[name] && name !== "PATH");
    let steps: CommandStep[] = selection?.steps.map((step) => ({ ...toPublicStep(step), variables })) ?? [];
    const context = this.selector.createContext(enabledCheck, root);
    if (args.length > 0 && context) {
      const [program = "", ...subcommand] = invocation?.prefixes[0] ?? [];
      const defaultStep = {
        source: "afteredit.json",
        program,
        executable: program,
        wrappers: [],
        directory: root,
      };
      steps = (first ? steps : [{ ...defaultStep, args: subcommand }]).map((step) => ({
        ...step,
        args: [...step.args, ...args],
      }));
      const reason = validateSteps(steps, context);
      if (reason !== undefined)
        return { status: "unsupported", message: `checks.${id}.args in afteredit.json: ${reason}.` };
    }
    return {
      status: "runs",
      steps,
      env,
      prerequisites: selection?.prerequisites ?? [],
      hasEnvFile: first?.hasEnvFile ?? false,
      command: selection?.command,
    };
  }

  /** Each step of a `command/NAME` check is a complete command line. */
  #planCommandCheck({ check }: EnabledCheck, name: string, root: string): CheckPlan {
    const commands = this.selector.findCommands(name, root);
    const { checks } = this.selector.setup.config;
    const { args = [], env: variables } = { ...checks[name], ...checks[check.id] };
    const steps = commands.flatMap((command): CommandStep | [] => {
      const { uncoveredReason, skipReason } = this.getDisposition(command);
      const [program, ...commandArgs] = command.commandLine ?? [];
      if (program === undefined || uncoveredReason === undefined || skipReason !== undefined) return [];
      const step = { source: command.source, program, executable: program, wrappers: [], directory: root };
      return { ...step, args: appendArguments(program, commandArgs, args) };
    });
    if (steps.length === 0) return { status: "replaced", command: commands[0] };
    // Without CI, the test runner of Create React App waits for changes.
    const waitsWithoutCi = commands.some((command) =>
      command.steps.some(({ program }) => /^(react-scripts|craco|react-app-rewired)$/.test(program)),
    );
    const env = commands[0]?.sourceType === "config" ? addBinDirectories(this.#env, root) : this.#env;
    return {
      status: "runs",
      steps,
      env: { ...env, ...(waitsWithoutCi && { CI: "true" }), ...variables },
      prerequisites: [],
      hasEnvFile: false,
    };
  }
}

function appendArguments(program: string, commandArgs: string[], args: string[]): string[] {
  if (args.length === 0) return commandArgs;
  if (program === "sh") return ["-c", `${commandArgs[1] ?? ""} "$@"`, "sh", ...args];
  return [...commandArgs, ...(program === "npm" || program === "tox" ? ["--"] : []), ...args];
}
