// The writes of a child process cannot be intercepted, but the paths that its command line names can be saved first.
// Naming too many is harmless, because the core discards the backup of a file that did not change.
import { logDiscardedError } from "../debug/debug-log.ts";
import * as native from "./native-functions.ts";

const DESTRUCTIVE_PROGRAM = /^(rm|rimraf|del|del-cli|rd|rmdir|unlink|shred|mv|cp|truncate|tee)$/;
const TOKEN = /(?:"[^"]*"|'[^']*'|\\ |[^\s"';&|<>()])+|>+|[;&|\n]/g;
const SEPARATOR = /^[;&|\n]$/;
const WILDCARD = /[*?[{]/;

/**
 * Returns the paths that a process may delete or overwrite: the operands of `rm`, `mv` and the like, and the targets of
 * redirections. Each of `args` is also read as a shell command line. Variables are not expanded.
 */
export function listCommandOperands(args: string[], cwd: string): string[] {
  return [args, ...args.map(splitCommandLine)].flatMap((tokens) => findOperands(tokens, cwd));
}

function splitCommandLine(commandLine: string): string[] {
  return (commandLine.match(TOKEN) ?? []).map((token) =>
    token.replace(/"([^"]*)"|'([^']*)'|\\( )/g, "$1$2$3"),
  );
}

function findOperands(tokens: string[], cwd: string): string[] {
  const operands: string[] = [];
  let [directory, previousToken] = [cwd, ""];
  let command: { program: string; paths: string[] } | undefined;
  for (const token of [...tokens, ";"]) {
    const path = native.isAbsolute(token) ? token : native.join(directory, token);
    if (SEPARATOR.test(token)) {
      if (command) operands.push(...selectWrittenPaths(command.program, command.paths));
      command = undefined;
    } else if (previousToken === "cd") directory = path;
    else if (/^>+$/.test(previousToken)) operands.push(...(isDirectory(path) ? [] : [path]));
    else if (command) command.paths.push(...(/^(-|>+$|$)/.test(token) ? [] : expandWildcards(path)));
    else if (DESTRUCTIVE_PROGRAM.test(native.basename(token)))
      command = { program: native.basename(token), paths: [] };
    previousToken = token;
  }
  return operands;
}

function selectWrittenPaths(program: string, paths: string[]): string[] {
  const [sources, destination] = [paths.slice(0, -1), paths.at(-1)];
  if (destination === undefined || !["cp", "mv"].includes(program)) return paths;
  const destinations = isDirectory(destination)
    ? sources.map((source) => native.join(destination, native.basename(source)))
    : [destination];
  return program === "mv" ? [...sources, ...destinations] : destinations;
}

function isDirectory(path: string): boolean {
  try {
    return native.lstatSync(`${path}${native.sep}`).isDirectory();
  } catch (error) {
    logDiscardedError(error);
    return false;
  }
}

/** Returns `path` and a superset of the entries that match its first segment with a wildcard. */
function expandWildcards(path: string): string[] {
  const segments = path.split(native.sep);
  const index = segments.findIndex((segment) => WILDCARD.test(segment));
  if (index === -1) return [path];
  const directory = native.join(segments.slice(0, index).join(native.sep), ".");
  const [prefix = "", ...literals] = (segments[index] ?? "").split(/[*?[\]{}]/);
  try {
    const names = native.readdirSync(directory);
    const matches = names.filter((name) => name.startsWith(prefix) && name.endsWith(literals.at(-1) ?? ""));
    return [
      path,
      ...matches
        .map((name) => native.join(directory, name, ...segments.slice(index + 1)))
        .flatMap((match) => (match === path ? [] : expandWildcards(match))),
    ];
  } catch (error) {
    logDiscardedError(error);
    return [path];
  }
}
