// The targets of a Makefile.
import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { collectReachable, logDiscardedError } from "@afteredit/plugin";
import { getCommandKind } from "../command-names.ts";
import { type Scope, type Step, UnsupportedSyntaxError } from "../model.ts";
import { resolveScript } from "../shell/shell-session.ts";
import { addVariables, createStep, enterScript, resolveOrFailClosed } from "../steps.ts";
import type { MakeVariables } from "./make-variables.ts";
import { applyAssignment, type Makefile, type MakeRule, parseMakefile } from "./parse-makefile.ts";
import type { CommandSource } from "./source.ts";

/** In the order in which make looks for them. */
export const MAKEFILE_NAMES = ["GNUmakefile", "makefile", "Makefile"];

interface MakeRun {
  makefile: Makefile;
  /** make runs each target once. */
  visitedTargets: Set<string>;
  /** Whether the recipes of file prerequisites are steps. Otherwise make itself brings those files up to date. */
  expandsFileTargets: boolean;
}

export const readMakeDeclarations: CommandSource = (scope, fileNames) => {
  const file = findMakefile(scope.directory, fileNames);
  if (file === undefined) return [];
  const makefile = parseMakefile(file, scope);
  const targets = [...makefile.rules].filter(
    ([name, rule]) =>
      /^\w[^%]*$/.test(name) &&
      (rule.recipe.length + rule.prerequisites.length > 0 || rule.unsupportedReason),
  );
  return targets.flatMap(([name], index) => {
    // The first target is what a bare `make` builds.
    const kind =
      (/[./]/.test(name) ? undefined : getCommandKind(name)) ?? (index === 0 ? "build" : undefined);
    if (kind === undefined) return [];
    const run = { makefile, visitedTargets: new Set<string>(), expandsFileTargets: kind === "build" };
    return {
      ...{ name, kind, file, noun: "target", commandLine: ["make", name] },
      resolveSteps: (commandScope: Scope) => resolveTarget(name, run, makefile.variables, commandScope),
    };
  });
};

/** Returns the steps of `make TARGET...` in `scope.directory`. */
export function resolveMakeTargets(targets: string[], scope: Scope): Step[] {
  const file = findMakefile(scope.directory, scope.files.listDirectory(scope.directory));
  if (file === undefined) throw new UnsupportedSyntaxError(`${basename(scope.directory)} has no Makefile`);
  const makefile = parseMakefile(file, scope);
  const run = { makefile, visitedTargets: new Set<string>(), expandsFileTargets: false };
  return targets.flatMap((target) => resolveTarget(target, run, makefile.variables, scope));
}

function resolveTarget(target: string, run: MakeRun, inherited: MakeVariables, parentScope: Scope): Step[] {
  const { makefile, visitedTargets } = run;
  if (visitedTargets.has(target)) return [];
  visitedTargets.add(target);
  const rule = findRule(makefile, target);
  const scope = { ...enterScript(target, parentScope), scriptText: rule?.recipe.join("\n") ?? "" };
  return resolveOrFailClosed(
    ["make", target],
    scope,
    () => {
      const reason = rule
        ? (rule.unsupportedReason ?? makefile.unsupportedReason)
        : `no rule makes "${target}"`;
      if (!rule || reason !== undefined) throw new UnsupportedSyntaxError(reason);
      const variables = inherited.createChild();
      for (const assignment of rule.assignments) applyAssignment(variables, assignment);
      if (!/^(\S*\/|\S*\/env )?(ba|da)?sh( +-[-\w ]+)? *$/.test(variables.expand("$(SHELL)")))
        throw new UnsupportedSyntaxError("the Makefile sets an unsupported SHELL");
      const earlierSteps = rule.prerequisites.flatMap((name) =>
        resolvePrerequisite(name, run, variables, scope),
      );
      // Such a prerequisite would run as `make NAME`, without the variables of this target.
      if (rule.assignments.length > 0 && earlierSteps.some((step) => step.unsupportedReason !== undefined))
        throw new UnsupportedSyntaxError(`an unsupported prerequisite inherits the variables of "${target}"`);

      variables.setLiteral("@", target);
      variables.setLiteral("<", rule.prerequisites[0] ?? "");
      variables.setLiteral("^", rule.prerequisites.join(" "));
      const recipeScope = addVariables(scope, variables.getExportedVariables());
      const lines = rule.recipe.map((line) => variables.expand(line).replace(/^[\s@+]+/, ""));
      if (lines.some((line) => line.startsWith("-")))
        throw new UnsupportedSyntaxError(`the recipe of "${target}" ignores errors with \`-\``);
      const scripts = makefile.rules.has(".ONESHELL") ? [lines.join("\n")] : lines;
      return [...earlierSteps, ...scripts.flatMap((script) => resolveScript(script, recipeScope))];
    },
    () => getReachableRecipes(target, makefile, inherited),
  );
}

function resolvePrerequisite(name: string, run: MakeRun, variables: MakeVariables, scope: Scope): Step[] {
  const { makefile } = run;
  const isPhony = makefile.rules.get(".PHONY")?.prerequisites.includes(name) ?? false;
  const hasRule = findRule(makefile, name) !== undefined;
  const exists = existsSync(resolve(scope.directory, name));
  if (!hasRule && (exists || isPhony)) return [];
  const isFileTarget = hasRule && !isPhony && (exists || /[./]/.test(name));
  if (!isFileTarget || run.expandsFileTargets) return resolveTarget(name, run, variables, scope);
  const fileScope = { ...addVariables(scope, variables.getExportedVariables()), isDeclaredSetup: true };
  return [createStep(["make", name], fileScope)];
}

/** Returns the explicit rule of `target`, or else the first pattern rule that matches it. */
function findRule({ rules }: Makefile, target: string): MakeRule | undefined {
  const explicit = rules.get(target);
  if (explicit?.recipe.length) return explicit;
  for (const [pattern, rule] of rules) {
    const [prefix = "", suffix] = pattern.split("%");
    if (suffix === undefined || pattern === "%" || !target.startsWith(prefix) || !target.endsWith(suffix))
      continue;
    const stem = target.slice(prefix.length, target.length - suffix.length);
    const prerequisites = rule.prerequisites.map((name) => name.replace("%", () => stem));
    return {
      ...rule,
      prerequisites: [...prerequisites, ...(explicit?.prerequisites ?? [])],
      assignments: [...rule.assignments, ...(explicit?.assignments ?? [])],
      unsupportedReason: rule.unsupportedReason ?? explicit?.unsupportedReason,
    };
  }
  return explicit;
}

/** Returns the recipes of `target`, of its prerequisites, and of the targets that those pass to make. */
function getReachableRecipes(target: string, makefile: Makefile, variables: MakeVariables): string {
  const getRecipe = (name: string): string[] =>
    makefile.rules.get(name)?.recipe.map((line) => expandForSearch(line, variables)) ?? [];
  const getCalledTargets = (name: string): string[] => [
    ...(makefile.rules.get(name)?.prerequisites ?? []),
    ...getRecipe(name).flatMap((line) => /\bmake\s(.*)/.exec(line)?.[1]?.split(/[\s;&|]+/) ?? []),
  ];
  return [...collectReachable([target], getCalledTargets)].flatMap(getRecipe).join("\n");
}

/** Expands the references that can be expanded, so that a tool named by `$(GO) test` is found in the text. */
function expandForSearch(line: string, variables: MakeVariables): string {
  return line.replace(/\$[({]\w+[)}]/g, (reference) => {
    try {
      return variables.expand(reference);
    } catch (error) {
      logDiscardedError(error);
      return reference.slice(2, -1).toLowerCase();
    }
  });
}

function findMakefile(directory: string, fileNames: string[]): string | undefined {
  const name = MAKEFILE_NAMES.find((candidate) => fileNames.includes(candidate));
  return name && join(directory, name);
}
