// Calls of make, just, tox and sh from within a command.
import { resolve } from "node:path";
import { resolveScript } from "../shell/shell-session.ts";
import { resolveJustRecipe } from "../sources/justfile.ts";
import { resolveMakeTargets } from "../sources/makefile.ts";
import { resolveToxEnvironment } from "../sources/tox.ts";
import { enterScript } from "../steps.ts";
import { getOptionValues, parseLeadingOptions, type Wrapper } from "./wrapper.ts";

const unwrapMake: Wrapper = (args, scope, program) => {
  const { options, rest } = parseLeadingOptions(program, args, [
    "directory|C=",
    "silent|s",
    "no-print-directory",
  ]);
  if (rest.length === 0 || rest.some((arg) => arg.startsWith("-") || arg.includes("="))) return undefined;
  const directory = resolve(scope.directory, ...getOptionValues(options, "directory"));
  return resolveMakeTargets(rest, { ...scope, directory });
};

const unwrapJust: Wrapper = ([name, ...args], scope) =>
  name === undefined || name.startsWith("-") || args.length > 0 ? undefined : resolveJustRecipe(name, scope);

const unwrapTox: Wrapper = (args, scope, program) => {
  const { options, rest } = parseLeadingOptions(program, args, ["e|e=", "quiet|q"]);
  const [name = "py", ...otherNames] = getOptionValues(options, "e");
  return rest.length + otherNames.length > 0 ? undefined : resolveToxEnvironment(name, scope);
};

const unwrapShell: Wrapper = ([flag, text, ...rest], scope, program) =>
  flag === "-c" && text !== undefined && rest.length === 0
    ? resolveScript(text, enterScript(program, scope))
    : undefined;

export const TASK_RUNNER_WRAPPERS: Record<string, Wrapper> = {
  make: unwrapMake,
  just: unwrapJust,
  tox: unwrapTox,
  sh: unwrapShell,
  bash: unwrapShell,
};
