// Wrappers that only add variables to the environment.
import { resolve } from "node:path";
import { parse } from "dotenv";
import { expand } from "dotenv-expand";
import { type Scope, UnsupportedSyntaxError } from "../model.ts";
import { addVariables } from "../steps.ts";
import { createOptionError, getOptionValues, parseLeadingOptions, type Wrapper } from "./wrapper.ts";

const ASSIGNMENT = /^([A-Za-z_]\w*)=(.*)$/s;
/** A line that every dotenv dialect reads in the same way. */
const PORTABLE_LINE = /^\s*(#.*)?$|^[A-Za-z_]\w*=("[^"#$\\`]*"|'[^'#$\\`]*'|[^\s"'#$\\`]*)$/;

/** Adds the variables of an env file to `scope`. With `override`, they replace variables that are set. */
export function addFileVariables(scope: Scope, variables: Record<string, string>, override: boolean): Scope {
  const added = Object.entries(variables).filter(([name]) => override || scope.env[name] === undefined);
  return { ...addVariables(scope, Object.fromEntries(added)), hasEnvFile: true };
}

/** For tools with a dotenv dialect of their own: loads `file` only if all dialects agree on its meaning. */
export function loadPortableEnvFile(scope: Scope, file: string, override: boolean): Scope {
  const text = scope.files.readText(resolve(scope.directory, file));
  if (text === undefined) throw new UnsupportedSyntaxError(`the env file ${file} does not exist`);
  const index = text.split("\n").findIndex((line) => !PORTABLE_LINE.test(line));
  if (index >= 0) throw new UnsupportedSyntaxError(`line ${index + 1} of ${file} is not a plain assignment`);
  return addFileVariables(scope, parse(text), override);
}

const unwrapAssignments: Wrapper = (args, scope, program) => {
  const { options, rest } = parseLeadingOptions(program, args, program === "env" ? ["unset|u="] : []);
  const variables: Record<string, string | undefined> = {};
  for (const name of getOptionValues(options, "unset")) variables[name] = undefined;
  const commandIndex = rest.findIndex((word) => !ASSIGNMENT.test(word));
  for (const word of rest.slice(0, commandIndex)) {
    const [, name = "", value = ""] = ASSIGNMENT.exec(word) ?? [];
    variables[name] = value;
  }
  // cross-env expands variables and removes quotes and escapes a second time.
  const reinterpreted = program === "cross-env" ? rest.find((word) => /[$'\\]|=".*"$/.test(word)) : undefined;
  if (reinterpreted !== undefined) throw createOptionError(program, reinterpreted);
  return { words: commandIndex < 0 ? [] : rest.slice(commandIndex), scope: addVariables(scope, variables) };
};

const unwrapDotenvCli: Wrapper = (args, outerScope, program) => {
  // The value of -c is optional.
  const normalized = args.flatMap((arg, index) =>
    arg === "-c" && args[index + 1]?.startsWith("-") && !args.slice(0, index).includes("--")
      ? [arg, ""]
      : arg,
  );
  const names = ["e|e=", "v|v=", "c|c=", "override|o", "no-expand"];
  const { options, rest } = parseLeadingOptions(program, normalized, names);
  // Without `--`, dotenv-cli takes the options of the command for its own. `run` is another program's subcommand.
  const isTerminated = normalized[normalized.length - rest.length - 1] === "--";
  const ambiguous = isTerminated ? undefined : rest.find((word) => word.startsWith("-") || word === "run");
  if (ambiguous !== undefined) throw createOptionError(program, ambiguous);

  const [cascade] = getOptionValues(options, "c");
  const suffixes = cascade ? [`.${cascade}.local`, ".local", `.${cascade}`, ""] : [".local", ""];
  const named = getOptionValues(options, "e");
  const files = (named.length > 0 ? named : [".env"]).flatMap((file) =>
    cascade === undefined ? file : suffixes.map((suffix) => file + suffix),
  );
  const override = getOptionValues(options, "override").length > 0;
  let scope = outerScope;
  for (const file of files)
    scope = addFileVariables(
      scope,
      parse(scope.files.readText(resolve(scope.directory, file)) ?? ""),
      override,
    );
  if (getOptionValues(options, "no-expand").length === 0) scope = expandVariables(scope);
  for (const assignment of getOptionValues(options, "v")) {
    const [, name, value] = ASSIGNMENT.exec(assignment) ?? [];
    if (!name || !value) throw createOptionError(program, assignment);
    scope = addVariables(scope, { [name]: value });
  }
  return { words: rest, scope };
};

function expandVariables(scope: Scope): Scope {
  const env = Object.fromEntries(
    Object.entries(scope.env).filter((entry): entry is [string, string] => entry[1] !== undefined),
  );
  // dotenv-expand does not terminate if variables refer to each other.
  const isReferenced = (name: string): boolean =>
    Object.values(env).some((value) => value.includes(`$${name}`) || value.includes(`\${${name}`));
  const precedingNames = new Set<string>();
  for (const [name, value] of Object.entries(env)) {
    const references = [...value.matchAll(/\$\{?(\w+)/g)].map(([, reference = ""]) => reference);
    if (
      isReferenced(name) &&
      references.some((other) => !precedingNames.has(other) && env[other]?.includes("$"))
    )
      throw new UnsupportedSyntaxError(`the variable ${name} refers to itself or to a later variable`);
    precedingNames.add(name);
  }
  expand({ parsed: env, processEnv: env });
  return { ...scope, env };
}

const unwrapEnvCmd: Wrapper = (args, scope, program) => {
  const { options, rest } = parseLeadingOptions(program, args, ["file|f=", "no-override"]);
  const file = getOptionValues(options, "file").at(-1) ?? ".env";
  if (/\.([cm]?[jt]s|json)$/.test(file)) throw createOptionError(program, file);
  const override = getOptionValues(options, "no-override").length === 0;
  return { words: rest, scope: loadPortableEnvFile(scope, file, override) };
};

export const ENVIRONMENT_WRAPPERS: Record<string, Wrapper> = {
  env: unwrapAssignments,
  "cross-env": unwrapAssignments,
  dotenv: unwrapDotenvCli,
  "env-cmd": unwrapEnvCmd,
};
