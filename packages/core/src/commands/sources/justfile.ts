// The recipes of a justfile.
import { join } from "node:path";
import { collectReachable, listAncestorDirectories } from "@afteredit/plugin";
import { type Scope, type Step, UnsupportedSyntaxError } from "../model.ts";
import { quoteToken } from "../shell/parse-shell-command.ts";
import { resolveScript } from "../shell/shell-session.ts";
import { addVariables, enterScript, resolveOrFailClosed } from "../steps.ts";
import { loadPortableEnvFile } from "../wrappers/environment.ts";
import type { CommandSource } from "./source.ts";

export const JUSTFILE_NAMES = ["justfile", "Justfile", ".justfile", "JUSTFILE"];

interface Recipe {
  parameters: string;
  dependencies: string;
  attributes: string[];
  lines: string[];
}

interface Justfile {
  recipes: Map<string, Recipe>;
  /** Unevaluated expressions. */
  variables: Map<string, { expression: string; isExported: boolean }>;
  settings: Map<string, string>;
  unsupportedLine?: string;
}

const STRING = String.raw`"[^"\\]*"|'[^']*'`;
const PARAMETER = new RegExp(String.raw`([*+]?)(\$?)([\w-]+)(?:=(${STRING}|\S+))?`, "g");
const RECIPE_HEADER = new RegExp(String.raw`^@?([A-Za-z_][\w-]*)((?:${STRING}|[^:"'])*):(?!=)([^#]*)`);
const HARMLESS_SETTING =
  /^(quiet|unstable|positional-arguments|ignore-comments|windows-.*|export|dotenv-(load|required|filename|path))$/;

export const readJustDeclarations: CommandSource = (scope, fileNames) => {
  const name = JUSTFILE_NAMES.find((candidate) => fileNames.includes(candidate));
  if (name === undefined) return [];
  const file = join(scope.directory, name);
  const justfile = parseJustfile(scope.files.readText(file) ?? "");
  return [...justfile.recipes].map(([recipeName, { attributes }]) => ({
    name: recipeName,
    noun: "recipe",
    file,
    // A recipe that asks for confirmation must not run unattended.
    commandLine: attributes.some((text) => text.includes("confirm")) ? undefined : ["just", recipeName],
    resolveSteps: (commandScope) => resolveRecipe(recipeName, justfile, commandScope, new Set()),
  }));
};

/** Returns the steps of `just NAME` in `scope.directory`. */
export function resolveJustRecipe(name: string, scope: Scope): Step[] {
  const declaration = readJustDeclarations(scope, scope.files.listDirectory(scope.directory)).find(
    (candidate) => candidate.name === name,
  );
  if (!declaration) throw new UnsupportedSyntaxError(`the justfile has no recipe "${name}"`);
  return declaration.resolveSteps(scope);
}

function parseJustfile(text: string): Justfile {
  const justfile: Justfile = { recipes: new Map(), variables: new Map(), settings: new Map() };
  let attributes: string[] = [];
  let recipe: Recipe | undefined;
  for (const line of text.replace(/\\\n[ \t]*/g, "").split("\n")) {
    if (/^\s*$|^#/.test(line)) continue;
    if (recipe && /^\s/.test(line)) {
      recipe.lines.push(line.trim());
      continue;
    }
    const [, keyword, name, expression] =
      /^(?:(set|export|alias)\s+)?([\w-]+)\s*(?::=(.*))?$/.exec(line.trim()) ?? [];
    const [, recipeName, parameters = "", dependencies = ""] = RECIPE_HEADER.exec(line) ?? [];
    recipe = recipeName === undefined ? undefined : { parameters, dependencies, attributes, lines: [] };
    attributes = line.startsWith("[") ? [...attributes, line] : [];
    if (recipe && recipeName !== undefined) {
      // Of the variants for several systems, the last is kept, and its attribute makes it unsupported.
      justfile.recipes.set(recipeName, recipe);
    } else if (keyword === "set" && name) justfile.settings.set(name, expression?.trim() ?? "true");
    else if (name && expression !== undefined)
      justfile.variables.set(name, { expression: expression.trim(), isExported: keyword === "export" });
    else if (!line.startsWith("[") && !line.startsWith("mod ")) justfile.unsupportedLine ??= line;
  }
  return justfile;
}

function resolveRecipe(name: string, justfile: Justfile, parentScope: Scope, visited: Set<string>): Step[] {
  if (visited.has(name)) return [];
  visited.add(name);
  const recipe = justfile.recipes.get(name);
  const outerScope = { ...enterScript(name, parentScope), scriptText: recipe?.lines.join("\n") ?? "" };
  const getDependencies = (other: string): string[] =>
    justfile.recipes.get(other)?.dependencies.match(/[\w-]+/g) ?? [];
  const getCalledText = (): string =>
    [...collectReachable([name], getDependencies)]
      .flatMap((other) => justfile.recipes.get(other)?.lines ?? [])
      .join("\n");
  return resolveOrFailClosed(
    ["just", name],
    outerScope,
    () => {
      if (!recipe) throw new UnsupportedSyntaxError(`the justfile has no recipe "${name}"`);
      const unsupported =
        justfile.unsupportedLine ??
        recipe.attributes.find(
          (text) => !/^\[(group|doc|private|no-exit-message|positional-arguments)\b/.test(text),
        ) ??
        recipe.lines.find((line) => /^(#!|@?-)/.test(line)) ??
        (/^[\w\s-]*$/.test(recipe.dependencies) ? undefined : recipe.dependencies.trim());
      if (unsupported !== undefined) throw createError(unsupported);

      const variables = new Map(justfile.variables);
      for (const [token, arity, dollar, parameter = "", fallback] of recipe.parameters.matchAll(PARAMETER)) {
        if (fallback === undefined && arity !== "*") throw createError(token);
        variables.set(parameter, { expression: fallback ?? '""', isExported: dollar === "$" });
      }
      const exportsAll = justfile.settings.get("export") === "true";
      const exported = [...variables].filter(([, { isExported }]) => isExported || exportsAll);
      const scope = addVariables(
        applySettings(justfile.settings, outerScope),
        Object.fromEntries(exported.map(([variable]) => [variable, evaluateExpression(variable, variables)])),
      );
      const dependencies = recipe.dependencies.split(/\s+/).filter(Boolean);
      const scripts = recipe.lines.map((line) =>
        line
          .replace(/^@/, "")
          .replace(/\{\{([^{}]*)\}\}/g, (_, expression: string) =>
            evaluateExpression(expression.trim(), variables),
          ),
      );
      return [
        ...dependencies.flatMap((dependency) => resolveRecipe(dependency, justfile, outerScope, visited)),
        ...scripts.flatMap((script) => resolveScript(script, scope)),
      ];
    },
    getCalledText,
  );
}

/** Understands a string literal, and the name of a variable that holds one. */
function evaluateExpression(expression: string, variables: Justfile["variables"]): string {
  const text = variables.get(expression)?.expression ?? expression;
  const literal = new RegExp(String.raw`^(${STRING})\s*(#.*)?$`).exec(text)?.[1];
  if (literal === undefined) throw createError(text);
  return literal.slice(1, -1);
}

function applySettings(settings: Map<string, string>, scope: Scope): Scope {
  for (const [name, value] of settings) {
    const isPosixShell = name === "shell" && /^\[\s*["'](ba)?sh["']/.test(value);
    if (!HARMLESS_SETTING.test(name) && !isPosixShell) throw createError(`set ${name}`);
  }
  const fileSetting = settings.get("dotenv-path") ?? settings.get("dotenv-filename");
  if (
    fileSetting === undefined &&
    ![settings.get("dotenv-load"), settings.get("dotenv-required")].includes("true")
  )
    return scope;
  const name = fileSetting === undefined ? ".env" : evaluateExpression(fileSetting, new Map());
  const directories = settings.has("dotenv-path")
    ? [scope.directory]
    : listAncestorDirectories(scope.directory);
  const file = directories
    .map((directory) => join(directory, name))
    .find((path) => scope.files.readText(path) !== undefined);
  return file === undefined ? scope : loadPortableEnvFile(scope, file, false);
}

function createError(token: string): UnsupportedSyntaxError {
  return new UnsupportedSyntaxError(`unsupported just syntax ${quoteToken(token)}`);
}
