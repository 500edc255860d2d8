import { basename, join } from "node:path";
import type { Environment } from "../model/hook-event.ts";
import { findDefaultName, getCommandKind } from "./command-names.ts";
import type { ProjectCommand, Scope, Step } from "./model.ts";
import { resolveWords } from "./resolve-words.ts";
import { readJustDeclarations } from "./sources/justfile.ts";
import { readLintStagedDeclarations } from "./sources/lint-staged.ts";
import { readMakeDeclarations } from "./sources/makefile.ts";
import { readPackageDeclarations } from "./sources/package-scripts.ts";
import { readPreCommitDeclarations } from "./sources/pre-commit.ts";
import type { CommandSource, Declaration } from "./sources/source.ts";
import { readToxDeclarations } from "./sources/tox.ts";
import { resolveOrFailClosed } from "./steps.ts";
import type { TrackedFiles } from "./tracked-files.ts";

export type SourceEntry = [ProjectCommand["sourceType"], CommandSource];

/** In order of precedence. A task runner comes before the scripts that it may call with further variables. */
export const LOCAL_SOURCES: SourceEntry[] = [
  ["make", readMakeDeclarations],
  ["just", readJustDeclarations],
  ["package", readPackageDeclarations],
  ["tox", readToxDeclarations],
  ["git-hook", readPreCommitDeclarations],
  ["git-hook", readLintStagedDeclarations],
];

export interface DiscoveryContext {
  directory: string;
  env: Environment;
  files: TrackedFiles;
  /** Returns the step of an ancestor directory that runs the script `name` in all packages of the workspace, possibly behind an unknown wrapper. */
  findDelegation?: (name: string) => Step | undefined;
}

/** Returns the commands that `sources` declare in `context.directory`. Their steps are parsed on first use. */
export function discoverProjectCommands(
  context: DiscoveryContext,
  sources = LOCAL_SOURCES,
): ProjectCommand[] {
  const { directory, env, files } = context;
  const fileNames = files.listDirectory(directory);
  const scope: Scope = {
    ...{ directory, env, files, resolveWords },
    ...{ source: "", scriptText: "", callStack: [], isDeclaredSetup: false, hasEnvFile: false },
  };
  return sources.flatMap(([sourceType, readDeclarations]) => {
    const declarations = readOrFailClosed(readDeclarations, scope, fileNames);
    const names = declarations.map(({ name }) => name);
    return declarations.flatMap((declaration): ProjectCommand | [] => {
      const { name, noun, file, commandLine, kind = getCommandKind(name) } = declaration;
      if (kind === undefined) return [];
      const source = `${noun} ${JSON.stringify(name)} in ${basename(file)}`;
      const isDefault = declaration.isDefault ?? findDefaultName(kind, names) === name;
      const caller = kind === "test" && sourceType === "package" ? context.findDelegation?.(name) : undefined;
      // Without the variables that the root's wrapper sets, the script must run neither warm nor as written.
      if (caller && !caller.isDelegation) {
        const unsupportedReason = `the workspace's root runs it through \`${caller.program}\``;
        return {
          name,
          kind,
          source,
          sourceType,
          file,
          directory,
          isDefault,
          steps: [{ ...caller, directory, unsupportedReason }],
        };
      }
      let steps: Step[] | undefined;
      return {
        ...{ name, kind, source, sourceType, file, directory, commandLine },
        isDefault,
        get steps(): Step[] {
          if (steps) return steps;
          const outer = (sourceType === "package" ? context.findDelegation?.(name) : undefined) ?? scope;
          const commandScope = { ...scope, source, env: outer.env, hasEnvFile: outer.hasEnvFile };
          const words = commandLine ?? [name];
          return (steps = resolveOrFailClosed(words, commandScope, () =>
            declaration.resolveSteps(commandScope),
          ));
        },
      };
    });
  });
}

/** A source that cannot be read may declare anything, so it counts as a test command that is not understood. */
function readOrFailClosed(readDeclarations: CommandSource, scope: Scope, fileNames: string[]): Declaration[] {
  let declarations: Declaration[] = [];
  const steps = resolveOrFailClosed(["unreadable"], scope, () => {
    declarations = readDeclarations(scope, fileNames);
    return [];
  });
  const file = join(scope.directory, "an unreadable file");
  return steps.length === 0
    ? declarations
    : [{ name: "test", noun: "command", file, resolveSteps: () => steps }];
}
