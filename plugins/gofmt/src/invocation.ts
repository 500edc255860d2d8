// The arguments of the project's own `gofmt` and `go fmt` commands.
import { basename, dirname, join, resolve } from "node:path";
import {
  type CommandStep,
  describeOutOfScope,
  listAncestorDirectories,
  type InvocationSupport,
  isFile,
  isInside,
  matchStepPaths,
  type Project,
  readText,
} from "@afteredit/plugin";

interface GofmtStep {
  /** The flags that affect the result: `-s` and `-r`. */
  flags: string[];
  selectsFile: (file: string) => boolean;
}

/** These select what happens with the result, or only affect output. */
const IGNORED_GOFMT_FLAG = /^[wlde](=(true|false))?$/;
const IGNORED_GO_FLAG = /^--?(x|mod=\w+)$/;

export const invocation: InvocationSupport = {
  prefixes: [["gofmt"], ["go", "fmt"]],
  validate: (steps) => steps.forEach(parseStep),
  writesFiles: ({ program, args }) => program === "go" || args.some((arg) => /^--?w(=true)?$/.test(arg)),
};

export function resolveArguments(file: string, { steps }: Project): string[] | { skipped: string } {
  return getFormatFlags(steps, file) ?? { skipped: describeOutOfScope(steps) };
}

/** The gofmt flags of all `steps` that select `file`, or undefined if there are steps and none does. */
export function getFormatFlags(steps: CommandStep[], file: string): string[] | undefined {
  const selecting = steps.map(parseStep).filter(({ selectsFile }) => selectsFile(file));
  if (steps.length > 0 && selecting.length === 0) return undefined;
  return [...new Set(selecting.flatMap(({ flags }) => flags))];
}

function parseStep(step: CommandStep): GofmtStep {
  return step.program === "go" ? parseGoFmt(step) : parseGofmt(step);
}

/** As in Go's `flag` package, one dash equals two and the first positional argument ends the flags. */
function parseGofmt(step: CommandStep): GofmtStep {
  const paths = [...step.args];
  const flags: string[] = [];
  while (paths[0]?.startsWith("-")) {
    const arg = paths.shift() ?? "";
    if (arg === "--") break;
    const flag = arg.replace(/^--?/, "");
    if (flag === "s" || flag === "s=true") flags.push("-s");
    else if (flag === "r" && paths.length > 0) flags.push(`-r=${paths.shift() ?? ""}`);
    else if (flag.startsWith("r=")) flags.push(`-${flag}`);
    else if (!IGNORED_GOFMT_FLAG.test(flag))
      throw new Error(`Unknown option '${arg}' in the arguments of gofmt.`);
  }
  const misplaced = paths.find((path) => path.startsWith("-"));
  if (misplaced !== undefined) throw new Error(`gofmt reads '${misplaced}' as a path, since it follows one.`);
  if (paths.length === 0 && !step.fileFilter)
    throw new Error("gofmt has no path argument, so it reads standard input.");
  const selectsFile = (file: string): boolean => {
    const match = matchStepPaths(step, paths, file);
    return match === "file" || (match === "directory" && !basename(file).startsWith("."));
  };
  return { flags, selectsFile };
}

function parseGoFmt(step: CommandStep): GofmtStep {
  const args = step.args.slice(1).filter((arg) => !IGNORED_GO_FLAG.test(arg));
  const files = args.filter((arg) => arg.endsWith(".go"));
  const patterns = args.length > 0 || step.fileFilter ? args.filter((arg) => !files.includes(arg)) : ["."];
  const matchers = patterns.map((pattern) => createPackageMatcher(step.directory, pattern));
  const selectsFile = (file: string): boolean =>
    matchStepPaths(step, files, file) === "file" ||
    (!/^[._]/.test(basename(file)) && matchers.some((matches) => matches(dirname(file))));
  return { flags: [], selectsFile };
}

/** Supports a directory or an import path of the main module, each with an optional `/...`. */
function createPackageMatcher(workingDirectory: string, pattern: string): (directory: string) => boolean {
  const prefix = pattern.replace(/\/\.\.\.$/, "");
  const base = prefix.includes("...") ? undefined : resolvePackage(workingDirectory, prefix);
  if (base === undefined) throw new Error(`Unsupported argument '${pattern}' of go fmt.`);
  if (prefix === pattern) return (directory) => directory === base;
  const isPruned = (directory: string): boolean =>
    directory !== base && (/^[._]/.test(basename(directory)) || isFile(join(directory, "go.mod")));
  return (directory) => isInside(base, directory) && !listAncestorDirectories(directory, base).some(isPruned);
}

function resolvePackage(workingDirectory: string, name: string): string | undefined {
  if (/^(\.\.?(\/|$)|\/)/.test(name)) return resolve(workingDirectory, name);
  const moduleRoot = listAncestorDirectories(workingDirectory).find((directory) =>
    isFile(join(directory, "go.mod")),
  );
  if (moduleRoot === undefined) return undefined;
  const modulePath = /^\s*module\s+"?([^\s"]+)/m.exec(readText(join(moduleRoot, "go.mod")))?.[1];
  if (modulePath === undefined || !`${name}/`.startsWith(`${modulePath}/`)) return undefined;
  return resolve(moduleRoot, `.${name.slice(modulePath.length)}`);
}
