import { dirname, join } from "node:path";
import { logFallback } from "@afteredit/plugin";
import type { ResolvedConfig } from "../config/resolved-config.ts";
import type { Environment } from "../model/hook-event.ts";
import { removeVolatileVariables } from "../system/environment.ts";
import { CONFIG_FILE } from "../system/paths.ts";
import { isWrappedDelegation } from "./classify-step.ts";
import { COMMAND_KIND_BY_CHECK_KIND, getCommandKind } from "./command-names.ts";
import { discoverProjectCommands, type DiscoveryContext, LOCAL_SOURCES } from "./discover.ts";
import type { ProjectCommand, Step } from "./model.ts";
import { resolveScript } from "./shell/shell-session.ts";
import { addBinDirectories } from "./sources/package-scripts.ts";
import type { CommandSource } from "./sources/source.ts";
import { createWorkflowSource } from "./sources/workflows.ts";
import { TrackedFiles } from "./tracked-files.ts";

export type CommandSetup = Pick<ResolvedConfig, "worktreeRoot" | "config" | "checks">;

/** The commands that one directory declares, for one environment. */
export interface DirectoryCommands {
  files: TrackedFiles;
  parent: DirectoryCommands | undefined;
  /** In order of precedence. */
  commands: ProjectCommand[];
  /** Only the work tree's root has any. They are parsed on first use. */
  getWorkflowCommands: () => ProjectCommand[];
}

/** The server's, that of its hooks, and the empty one for containers. */
const MAX_ENVIRONMENT_COUNT = 4;

/** Keyed by `checks`, which is created once per load of the config, so that shallow copies of a setup share a cache. */
const cacheByChecks = new WeakMap<CommandSetup["checks"], CommandCache>();

/** Returns a lookup by directory that checks each directory for changes once, at its first use. */
export function createCommandLookup(
  setup: CommandSetup,
  env: Environment,
): (directory: string) => DirectoryCommands {
  const cache = cacheByChecks.get(setup.checks) ?? new CommandCache(setup);
  cacheByChecks.set(setup.checks, cache);
  return cache.createLookup(env);
}

/** Keeps discovered commands until a file that they were read from changes. */
class CommandCache {
  readonly #setup: CommandSetup;
  readonly #entriesByEnvironment = new Map<string, Map<string, DirectoryCommands>>();

  constructor(setup: CommandSetup) {
    this.#setup = setup;
  }

  createLookup(callerEnv: Environment): (directory: string) => DirectoryCommands {
    const env = removeVolatileVariables(callerEnv);
    const key = JSON.stringify(env);
    const entries = this.#entriesByEnvironment.get(key) ?? new Map<string, DirectoryCommands>();
    if (!this.#entriesByEnvironment.has(key) && this.#entriesByEnvironment.size >= MAX_ENVIRONMENT_COUNT) {
      logFallback(
        `The command cache is discarded: more than ${MAX_ENVIRONMENT_COUNT} environments are in use.`,
      );
      this.#entriesByEnvironment.clear();
    }
    this.#entriesByEnvironment.set(key, entries);

    const validated = new Map<string, DirectoryCommands>();
    const lookUp = (directory: string): DirectoryCommands => {
      const validatedEntry = validated.get(directory);
      if (validatedEntry) return validatedEntry;
      const isRoot = directory.length <= this.#setup.worktreeRoot.length;
      const parent = isRoot ? undefined : lookUp(dirname(directory));
      const cached = entries.get(directory);
      const isCurrent = cached && cached.parent === parent && !cached.files.hasChanged();
      const entry = isCurrent ? cached : this.#discover(directory, env, parent);
      entries.set(directory, entry);
      validated.set(directory, entry);
      return entry;
    };
    return lookUp;
  }

  #discover(directory: string, env: Environment, parent: DirectoryCommands | undefined): DirectoryCommands {
    const files = new TrackedFiles();
    const context: DiscoveryContext = {
      directory,
      env,
      files,
      findDelegation: (name) => findDelegation(parent, name),
    };
    if (parent)
      return { files, parent, commands: discoverProjectCommands(context), getWorkflowCommands: () => [] };
    const commands = discoverProjectCommands(context, [
      ["config", this.#readConfigDeclarations],
      ...LOCAL_SOURCES,
    ]);
    let workflowCommands: ProjectCommand[] | undefined;
    const getWorkflowCommands = (): ProjectCommand[] =>
      (workflowCommands ??= discoverProjectCommands(context, [
        ["ci", createWorkflowSource(listToolNames(this.#setup))],
      ]));
    return { files, parent, commands, getWorkflowCommands };
  }

  /** The `command` of each entry of `checks`, named after its key without the `command/` prefix. */
  readonly #readConfigDeclarations: CommandSource = ({ directory }) =>
    Object.entries(this.#setup.config.checks).flatMap(([id, { command }]) => {
      if (command === undefined) return [];
      const name = id.replace(/^command\//, "");
      const enabledCheck = this.#setup.checks.get(id);
      const pluginCheck = enabledCheck?.commandName === undefined ? enabledCheck?.check : undefined;
      return {
        ...{ name, noun: "command", file: join(directory, CONFIG_FILE), isDefault: true },
        kind: pluginCheck ? COMMAND_KIND_BY_CHECK_KIND[pluginCheck.kind] : (getCommandKind(name) ?? "lint"),
        commandLine: ["sh", "-c", command],
        resolveSteps: (scope) =>
          resolveScript(command, {
            ...scope,
            callStack: [name],
            env: addBinDirectories(scope.env, directory),
          }),
      };
    });
}

/** Returns the programs that the enabled checks run. */
function listToolNames({ checks }: CommandSetup): string[] {
  return [...checks.values()].flatMap(
    ({ check }) => check.invocation?.prefixes.flatMap(([name]) => name ?? []) ?? [],
  );
}

function findDelegation(entry: DirectoryCommands | undefined, name: string): Step | undefined {
  if (!entry) return undefined;
  const listSteps = (commandName: string): Step[] =>
    entry.commands.flatMap((command) => (command.name === commandName ? command.steps : []));
  // The root's `test` script may also run a script of another name, such as `test:unit`.
  const namingStep = [...listSteps(name), ...listSteps("test")].find(
    (step) => step.args.includes(name) && (step.isDelegation === true || isWrappedDelegation(step)),
  );
  return (
    namingStep ??
    listSteps(name).find(({ isDelegation }) => isDelegation) ??
    findDelegation(entry.parent, name)
  );
}
