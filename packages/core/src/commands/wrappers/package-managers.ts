// Programs that run package.json scripts.
import { resolve } from "node:path";
import picomatch from "picomatch";
import { tryOrUndefined } from "../../system/try-or-undefined.ts";
import { getCommandKind, isSetupName } from "../command-names.ts";
import type { Scope, Step } from "../model.ts";
import { addBinDirectories, readPackageScripts, resolvePackageScript } from "../sources/package-scripts.ts";
import { createStep } from "../steps.ts";
import { createOptionError, getOptionValues, parseLeadingOptions, type Wrapper } from "./wrapper.ts";

const WORKSPACE_ARGUMENT = /^(-r|-ws|-F|--(recursive|workspaces?|filter)(=.*)?|workspaces?)$/;
const BUILTIN_SUBCOMMAND = /^(i|install|ci|add|audit|dedupe|dlx|pack|publish|version|link|config|why)$/;

const unwrapPackageManager: Wrapper = (args, outerScope, program) => {
  const separatorIndex = args.includes("--") ? args.indexOf("--") : args.length;
  // pnpm and yarn pass everything after the script's name on to the script.
  const managerArgs =
    program === "npm" ? args.slice(0, separatorIndex) : args.slice(0, args[0] === "run" ? 2 : 1);
  if (managerArgs.some((arg) => WORKSPACE_ARGUMENT.test(arg) || (program === "npm" && arg === "-w")))
    return createDelegation(args, outerScope, program);

  const { options, rest } = parseLeadingOptions(program, args, ["silent|s", "prefix=", "dir|C=", "cwd="]);
  const directory = ["prefix", "dir", "cwd"].flatMap((name) => getOptionValues(options, name)).at(-1) ?? ".";
  const scope = { ...outerScope, directory: resolve(outerScope.directory, directory) };
  const binScope = { ...scope, env: addBinDirectories(scope.env, scope.directory) };
  const [subcommand = "", ...operands] = rest;
  if (subcommand === "exec") {
    const words = parseLeadingOptions(program, operands, ["no"]).rest;
    // Without `--`, npm takes the options of the command for its own.
    if (program === "npm" && !operands.includes("--") && words.length > 1) return undefined;
    return { words, scope: binScope };
  }
  const isRun = subcommand === "run" || subcommand === "run-script";
  // `bun test` is a test runner, not a script.
  const isShorthand = program === "npm" ? subcommand === "test" : program !== "bun";
  if (!isRun && (!isShorthand || subcommand === "" || BUILTIN_SUBCOMMAND.test(subcommand))) return undefined;
  const call = isRun ? parseLeadingOptions(program, operands, ["silent|s"]).rest : rest;
  const [name = "", ...scriptArgs] = call;
  const pattern = program === "pnpm" && isRun ? /^\/([\w:^$.*|()-]+)\/$/.exec(name)?.[1] : undefined;
  if (pattern !== undefined && scriptArgs.length === 0) return resolveMatchingScripts(pattern, scope);
  if (!readPackageScripts(scope).has(name) && program !== "npm") return { words: call, scope: binScope };
  return resolvePackageScript(name, getForwardedArguments(program, scriptArgs), scope);
};

/** `pnpm run /PATTERN/` runs the matching scripts side by side. */
function resolveMatchingScripts(pattern: string, scope: Scope): Step[] {
  const matcher = tryOrUndefined(() => new RegExp(pattern));
  const names = [...readPackageScripts(scope).keys()].filter((name) => matcher?.test(name));
  if (names.length === 0) throw createOptionError("pnpm", `/${pattern}/`);
  return names
    .flatMap((name) => resolvePackageScript(name, [], scope))
    .map((step) => ({ ...step, isConcurrent: true }));
}

function getForwardedArguments(program: string, args: string[]): string[] {
  if (program === "pnpm" && args[0] === "--") throw createOptionError(program, "--");
  if (program !== "npm") return args[0] === "--" ? args.slice(1) : args;
  const separatorIndex = args.includes("--") ? args.indexOf("--") : args.length;
  const before = args.slice(0, separatorIndex).filter((arg) => arg !== "-s" && arg !== "--silent");
  const option = before.find((arg) => arg.startsWith("-"));
  if (option !== undefined) throw createOptionError(program, option);
  return [...before, ...args.slice(separatorIndex + 1)];
}

/** Arguments after `--` would reach the packages' scripts, which are discovered without them. */
function createDelegation(args: string[], scope: Scope, program: string): Step[] | undefined {
  if (args.includes("--") || args.includes("exec")) return undefined;
  // A build of the packages prepares the later steps, and no package's own command runs it.
  const operands = args.filter((arg) => !arg.startsWith("-"));
  const isOnlySetup =
    operands.some(isSetupName) && operands.every((name) => (getCommandKind(name) ?? "build") === "build");
  if (isOnlySetup && !operands.includes(scope.callStack[0] ?? "")) return undefined;
  return [{ ...createStep([program, ...args], scope), isDelegation: true }];
}

const unwrapRunAll: Wrapper = (args, scope, program) => {
  const names = [...readPackageScripts(scope).keys()];
  const isParallel = program === "run-p" || args.some((arg) => arg === "-p" || arg === "--parallel");
  const steps = args.flatMap((arg) => {
    if (
      /^(-[splnc]|--(serial|sequential|parallel|silent|print-label|print-name|continue-on-error))$/.test(arg)
    )
      return [];
    // npm-run-all matches names as paths whose separator is the colon.
    const matches = picomatch(arg.replaceAll(":", "/") || "/");
    const matched = names.filter((name) => matches(name.replaceAll(":", "/")));
    if (matched.length === 0) throw createOptionError(program, arg);
    return matched.flatMap((name) => resolvePackageScript(name, [], scope));
  });
  // A script that runs beside the others may be a server, which never exits.
  return isParallel ? steps.map((step) => ({ ...step, isConcurrent: true })) : steps;
};

export const PACKAGE_MANAGER_WRAPPERS: Record<string, Wrapper> = {
  ...Object.fromEntries(["npm", "pnpm", "yarn", "bun"].map((name) => [name, unwrapPackageManager])),
  ...Object.fromEntries(["npm-run-all", "run-s", "run-p"].map((name) => [name, unwrapRunAll])),
  turbo: createDelegation,
  lerna: createDelegation,
};
