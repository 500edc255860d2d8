import type { CommandStep, InvocationSupport } from "@afteredit/plugin";
import { resolveImportPath, formatPackagePattern } from "../module-paths.ts";
import {
  convertGotestsumArguments,
  type GoArguments,
  parseGoArguments,
  type Subcommand,
} from "./arguments.ts";
import { createPackageMatcher, type PackageMatcher } from "./package-pattern.ts";

/** How the project's own command runs `go test` or `go vet` in one module. */
export interface GoOptions extends Omit<GoArguments, "patterns"> {
  isInScope: PackageMatcher;
}

const DEFAULT_OPTIONS: GoOptions = {
  buildFlags: [],
  commandFlags: [],
  binaryArgs: [],
  isInScope: () => true,
};

/** Returns one entry for each distinct list of flags in `steps`. Without `steps`, all packages are in scope. */
export function resolveGoOptions(subcommand: Subcommand, steps: CommandStep[], root: string): GoOptions[] {
  const optionsByFlags = new Map<string, GoOptions>();
  for (const { program, args, directory } of steps) {
    const goArgs = program === "gotestsum" ? convertGotestsumArguments(args) : args.slice(1);
    const { patterns, ...flags } = parseGoArguments(subcommand, goArgs);
    const key = JSON.stringify(flags);
    const matchers = [
      ...patterns.map((pattern) => createPackageMatcher(pattern, directory, root)),
      optionsByFlags.get(key)?.isInScope,
    ];
    optionsByFlags.set(key, {
      ...flags,
      isInScope: (location) => matchers.some((matches) => matches?.(location)),
    });
  }
  return steps.length === 0 ? [DEFAULT_OPTIONS] : [...optionsByFlags.values()];
}

export function createInvocationSupport(subcommand: Subcommand): InvocationSupport {
  return {
    prefixes: [["go", subcommand], ...(subcommand === "test" ? [["gotestsum"]] : [])],
    validate: (steps, { root }) => void resolveGoOptions(subcommand, steps, root),
    writesFiles: ({ args }) => subcommand === "vet" && args.some((arg) => /^--?fix(?:=true)?$/.test(arg)),
  };
}

export function createReproduceCommand(
  subcommand: Subcommand,
  targets: string[],
  { root, steps }: { root: string; steps: CommandStep[] },
): string[] {
  const invocations = resolveGoOptions(subcommand, steps, root);
  const locations = targets.map((directory) => ({
    directory,
    path: resolveImportPath(directory) ?? directory,
  }));
  const { buildFlags, commandFlags, binaryArgs } =
    invocations.find(({ isInScope }) => locations.every(isInScope)) ?? invocations[0] ?? DEFAULT_OPTIONS;
  const patterns = targets.map((target) => formatPackagePattern(root, target));
  return ["go", subcommand, ...buildFlags, ...commandFlags, ...patterns, ...formatBinaryArgs(binaryArgs)];
}

export function formatBinaryArgs(binaryArgs: string[]): string[] {
  return binaryArgs.length > 0 ? ["-args", ...binaryArgs] : [];
}

/** Returns the values of the flag `name` in `flags`, each of which has the form `-name=value`. */
export function getFlagValues(flags: string[], name: string): string[] {
  return flags.flatMap((flag) => new RegExp(`^--?${name}=(.*)$`, "s").exec(flag)?.[1] ?? []);
}
