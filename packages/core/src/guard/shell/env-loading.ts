// A command line may load a guarded env file, as in `source .env && npm test`, if it prints none of its secrets.
import { basename } from "node:path";
import { readText } from "@afteredit/plugin";
import { type Exposable, type FileAccess, SECRET_VALUE, UNKNOWN } from "../access.ts";
import {
  createHarmlessLineTest,
  type EnvEntry,
  findRandomWords,
  hasEnvFormat,
  isHarmlessEntry,
  parseEnvEntries,
} from "../env-file.ts";
import { parseOptions } from "./options.ts";
import { createFilterOutput, limitExposure, type Output } from "./output.ts";
import { createHandlerEntries, type Invocation, type Shell } from "./shell.ts";

const STATE_ONLY_COMMAND = /^(set|source|\.|export|unset|true|:)$/;
// These print their arguments, if only in an error message. Any other program is trusted with a secret argument.
const PRINTING_COMMAND =
  /^(echo|printf|print|write-\w+|yes|expr|logger|cat|head|tail|ls|stat|file|wc|[ef]?grep|rg|g?sed|[gm]?awk|[jy]q|tr|base64|basename|dirname|realpath|which|type|touch|tee|cp|mv|rm|find|xargs)$/;
const ENVIRONMENT_REFERENCE = /\benv\b|environ|getenv|\$_(ENV|SERVER)/i;

export const envLoadingCommands = createHandlerEntries({
  "source .": ({ args, shell }) => {
    const accesses = shell.recordAccesses("read", parseOptions(args).operands.slice(0, 1));
    const files = accesses.map(({ file }) => file);
    if (files.every((file) => isGuardedEnvFile(file, shell) && parseFile(file).every(isSilentWhenSourced)))
      loadEnvFiles(shell, files, accesses);
  },
  "dotenv env-cmd": ({ args, shell, input, runCommand }) => {
    const { operands, getValues, hasOption } = parseOptions(args, "e f c v p file", true);
    const files = getValues("e f file").length > 0 ? getValues("e f file") : [".env"];
    const inner = forkWithEnvFiles(shell, files);
    if (hasOption("p debug") || /^(list|get)$/.test(operands[0] ?? "")) return exposeLoadedFiles(inner);
    return runCommand(
      operands[0] === "run" ? parseOptions(operands.slice(1), "", true).operands : operands,
      inner,
      input,
    );
  },
  direnv: ({ args: [subcommand = "", directory = ".", ...command], shell, input, runCommand }) => {
    const fork = (path: string): Shell => forkWithEnvFiles(shell, [`${path}/.envrc`, `${path}/.env`]);
    if (subcommand === "exec") return runCommand(command, fork(directory), input);
    return /^(export|dump)$/.test(subcommand) ? exposeLoadedFiles(fork(".")) : undefined;
  },
});

/** Returns the shell in which a wrapper such as `dotenv -e FILE --` runs its command. */
export function forkWithEnvFiles(shell: Shell, words: string[]): Shell {
  const inner = shell.fork();
  const files = words.map((word) => shell.resolvePath(word)).filter((file) => isGuardedEnvFile(file, shell));
  loadEnvFiles(inner, files, []);
  return inner;
}

/**
 * Handles the substitution in `export $(grep -v '^#' .env | xargs)`, whose result is `output`. Returns false if the
 * shell could print a secret, as it does with each word that is no assignment.
 */
export function loadSubstitutedFiles(shell: Shell, output: Output, skipsComments: boolean): boolean {
  const sources = output.sources ?? [];
  const files = sources.flatMap((source) => source.file ?? source.paths ?? UNKNOWN);
  const splitsIntoAssignments = (file: string): boolean => {
    const text = readText(file);
    return (
      parseEnvEntries(text).every(
        (entry) =>
          isHarmlessEntry(entry) ||
          (isAssignment(entry) && !/\s/.test(entry.value) && !/\s#/.test(entry.text)),
      ) &&
      (skipsComments || (text.match(/^\s*#.*/gm) ?? []).every(createHarmlessLineTest(text)))
    );
  };
  const isSafe =
    files.length > 0 && files.every((file) => isGuardedEnvFile(file, shell) && splitsIntoAssignments(file));
  if (isSafe) loadEnvFiles(shell, files, sources);
  return isSafe;
}

/** Call it for each command. Records whether the command shows a loaded secret, and returns its output if that has one. */
export function inspectVariableUse({
  name,
  args,
  shell,
}: Pick<Invocation, "name" | "args" | "shell">): Output | undefined {
  const { analysis } = shell;
  const enablesTrace = (arg: string): boolean => /^(-[a-z]*[xv][a-z]*|xtrace|verbose)$/.test(arg);
  if (/^(set|(ba|z|da|k)?sh)$/.test(name) && args.some(enablesTrace)) analysis.isTracing = true;
  if (shell.envFiles.length === 0) return undefined;
  // A lone `source .env` is useful only in a shell that persists, whose later commands are not analysed with it.
  if (!STATE_ONLY_COMMAND.test(name)) limitExposure("none", analysis.unusedLoads.splice(0));
  // A trace goes to stderr, so no pipe limits it.
  if (analysis.isTracing || name.includes(SECRET_VALUE) || hasVerboseSecret(name, args))
    exposeLoadedFiles(shell);
  const output = printsSecret(name, args, shell) ? exposeLoadedFiles(shell) : undefined;
  // The other commands may print an argument to stderr.
  return /^(echo|printf|printenv|set)$/.test(name) ? output : undefined;
}

/** For an inline script in another language. */
export function inspectScript(script: string, shell: Shell): void {
  if (script.includes(SECRET_VALUE) || ENVIRONMENT_REFERENCE.test(script)) exposeLoadedFiles(shell);
}

export function exposeLoadedFiles(shell: Shell): Output {
  const accesses = shell.envFiles.map((file): FileAccess => ({ kind: "read", file, isViaVariable: true }));
  shell.analysis.accesses.push(...accesses);
  return createFilterOutput(accesses, undefined);
}

function printsSecret(name: string, args: string[], shell: Shell): boolean {
  const { operands } = parseOptions(args);
  const isSecretName = (variable: string): boolean =>
    shell.getVariable(variable)?.includes(SECRET_VALUE) ?? false;
  if (name === "set") return args.length === 0;
  if (name === "envsubst" || args.some((arg) => /^\/proc\/.*\/environ$/.test(arg))) return true;
  if (/^(printenv|declare|typeset|export|readonly)$/.test(name))
    return (
      operands.length === 0 || ((name === "printenv" || args.includes("-p")) && operands.some(isSecretName))
    );
  if (/^([gm]?awk|[jy]q)$/.test(name) && args.some((arg) => /ENVIRON|\$ENV|(?<!\.)\benv\b/.test(arg)))
    return true;
  return PRINTING_COMMAND.test(name) && args.some((arg) => arg.includes(SECRET_VALUE));
}

function hasVerboseSecret(name: string, args: string[]): boolean {
  return (
    /^(curl|wget)$/.test(name) &&
    args.some((arg) => arg.includes(SECRET_VALUE)) &&
    args.some((arg) => /^(-[a-zA-Z]*v[a-zA-Z]*|--verbose|--trace.*|--debug)$/.test(arg))
  );
}

/** `accesses` stay denied until a later command uses the variables. */
function loadEnvFiles(shell: Shell, files: string[], accesses: Exposable[]): void {
  for (const entry of files.flatMap(parseFile)) {
    const isHarmless = isHarmlessEntry(entry) && !/[$`]/.test(entry.value);
    shell.variables.set(entry.name, isHarmless ? entry.value : SECRET_VALUE);
  }
  shell.envFiles = [...shell.envFiles, ...files];
  shell.analysis.unusedLoads.push(...accesses);
}

function isGuardedEnvFile(file: string, { analysis }: Shell): boolean {
  return !file.includes(UNKNOWN) && hasEnvFormat(basename(file)) && analysis.isRelevant(file);
}

function parseFile(file: string): EnvEntry[] {
  return parseEnvEntries(readText(file));
}

function isAssignment({ text }: EnvEntry): boolean {
  return /^\s*(export\s+)?[A-Za-z_]\w*=(?![ \t]+[^\s#])/.test(text);
}

/** The shell runs `b` in `KEY=a b`, and prints it in the error message. */
function isSilentWhenSourced(entry: EnvEntry): boolean {
  const { name, value, isQuoted } = entry;
  if (name === "")
    return (
      /^[a-z_.]+(\s|$)/.test(value) &&
      !/^(echo|printf|env|printenv|cat|set)\b/.test(value) &&
      findRandomWords(value).length === 0
    );
  return isHarmlessEntry(entry) || (isAssignment(entry) && (isQuoted || !/[\s;|()<>]|&(?!\w+=)/.test(value)));
}
