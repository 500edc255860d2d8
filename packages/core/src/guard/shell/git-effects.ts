// Recognizes the git commands that print or discard files which their arguments need not name.
import { existsSync } from "node:fs";
import type { GitDeletion, GitPatch, GitSelection } from "../access.ts";
import { parseOptions } from "./options.ts";
import type { Shell } from "./shell.ts";

// Only these reach the guard's own git process. Any other option may write a file or start a program.
const SELECTING_FLAG =
  /^(-\d+|-[nSG].+|-[mcgiEFr]|--(cached|staged|merge-base|all|not|reverse|first-parent|(no-)?merges|follow|full-diff|no-walk|root|cc|walk-reflogs|all-match|invert-grep|pickaxe-(regex|all)|(include|only)-untracked)|--(branches|tags|remotes|diff-filter|max-count|skip|since|after|until|before|author|committer|grep)(=.*)?)$/s;
const SELECTING_OPTION =
  /^(-[nSG]|--(diff-filter|max-count|skip|since|after|until|before|author|committer|grep))$/;
const OTHER_OPTION = /^(-[oOI]|--(output|output-directory|date))$/;
const PATCH_FLAG = /^(-[a-z]*[puc][a-z\d]*|-U\d*|--(patch.*|unified.*|cc|binary|word-diff.*|color-words.*))$/;
const SUMMARY_FLAG = /^(-s|--(stat|numstat|shortstat|dirstat|compact-summary|summary|raw|no-patch)(=.*)?)$/;
const NO_PATCH_FLAG = /^(-L.*|-h|--(name-only|name-status|quiet|help))$/s;

/** Records in `shell.analysis` what `git subcommand ...args` would print, stage or delete. */
export function recordGitEffects(subcommand: string, args: string[], shell: Shell): GitPatch[] {
  const { analysis, cwd } = shell;
  const patches = parsePatchCommands(subcommand, args).map(([command, commandArgs]): GitPatch => ({
    cwd,
    command,
    args: keepSelectingArguments(commandArgs),
    pathspecs: getPathspecs(commandArgs, shell),
    earlierSelections: [...analysis.gitSelections],
  }));
  analysis.gitPatches.push(...patches);
  analysis.gitSelections.push(...parseSelection(subcommand, args, cwd));
  analysis.gitDeletions.push(...parseDeletion(subcommand, args, shell));
  if (subcommand === "worktree" && args[0] === "remove")
    analysis.deletedDirectories.push(
      ...parseOptions(args.slice(1)).operands.map((word) => shell.resolvePath(word)),
    );
  return patches;
}

/** Returns the read-only commands, with their arguments, that select the same files as the printed patch. */
function parsePatchCommands(subcommand: string, args: string[]): [command: string[], args: string[]][] {
  const flags = args.slice(0, args.includes("--") ? args.indexOf("--") : undefined);
  const hasFlag = (pattern: RegExp): boolean => flags.some((flag) => pattern.test(flag));
  const requestsPatch = hasFlag(PATCH_FLAG);
  const printsPatchByDefault = requestsPatch || !hasFlag(SUMMARY_FLAG);
  const isInteractive = hasFlag(/^(-p|--patch)$/);
  const [action, ...actionArgs] = args;
  if (hasFlag(NO_PATCH_FLAG)) return [];
  switch (subcommand) {
    case "diff":
    case "difftool":
      return printsPatchByDefault && !flags.includes("--no-index") ? [[["diff"], args]] : [];
    case "show": {
      // `REVISION:PATH` prints one blob, which the caller checks by its path.
      const isBlob = (arg: string): boolean => /^(?!-|:[!^(/])[^{]*(\{.*})?[^{]*:/.test(arg);
      const otherArgs = args.filter((arg) => !isBlob(arg));
      const showsCommit = otherArgs.length === args.length || otherArgs.some((arg) => !arg.startsWith("-"));
      return printsPatchByDefault && showsCommit ? [[["show"], otherArgs]] : [];
    }
    case "log":
    case "whatchanged":
      return requestsPatch ? [[["log"], args]] : [];
    case "diff-tree":
    case "diff-index":
    case "diff-files":
      return requestsPatch ? [[[subcommand, "-r"], args]] : [];
    case "reflog":
      return requestsPatch ? [[["log", "-g"], action === "show" ? actionArgs : args]] : [];
    case "format-patch": {
      const isRange = hasFlag(/^(-\d+|--root|[^-].*\.\..*)$/);
      const revision = parseOptions(flags, "o output-directory").operands[0];
      return [[["log"], args.map((arg) => (arg === revision && !isRange ? `${arg}..` : arg))]];
    }
    case "stash": {
      const longArgs = actionArgs.map((arg) => (arg === "-u" ? "--include-untracked" : arg));
      if (action === "show")
        return longArgs.some((arg) => PATCH_FLAG.test(arg)) ? [[["stash", "show"], longArgs]] : [];
      if (action === "list")
        return requestsPatch ? [[["log", "-g", "-m", "--first-parent", "refs/stash"], actionArgs]] : [];
      return isInteractive ? [[["diff", "HEAD"], action === "push" ? actionArgs : args]] : [];
    }
    case "status":
    case "commit": {
      const isVerbose =
        hasFlag(/^(-v+|--verbose)$/) && (subcommand === "status" || flags.includes("--dry-run"));
      const base = hasFlag(/^(-vv|-a)$/) ? "HEAD" : "--cached";
      return isVerbose ? [[["diff", base], []]] : [];
    }
    case "add":
    case "checkout":
    case "restore":
    case "reset":
      return isInteractive ? [[subcommand === "reset" ? ["diff", "--cached"] : ["diff"], args]] : [];
    default:
      return [];
  }
}

function keepSelectingArguments(args: string[]): string[] {
  const keptArgs: string[] = [];
  for (let index = 0; index < args.length; index++) {
    const arg = args[index] ?? "";
    if (arg === "--") return [...keptArgs, ...args.slice(index)];
    if (SELECTING_OPTION.test(arg)) keptArgs.push(arg, args[++index] ?? "");
    else if (OTHER_OPTION.test(arg)) index++;
    else if (!arg.startsWith("-") || SELECTING_FLAG.test(arg)) keptArgs.push(arg);
  }
  return keptArgs;
}

/** Without `--`, an operand that is neither a file nor a pattern is a revision. */
function getPathspecs(args: string[], shell: Shell): string[] {
  if (args.includes("--")) return args.slice(args.indexOf("--") + 1);
  return parseOptions(args).operands.filter(
    (word) => /^:|\*/.test(word) || existsSync(shell.resolvePath(word)),
  );
}

/** The uncommitted files that the command moves into the index, a commit or the stash. */
function parseSelection(subcommand: string, args: string[], cwd: string): GitSelection[] {
  const { operands, hasOption } = parseOptions(args, "m F C c message file author date");
  if (subcommand === "add")
    return [{ cwd, pathspecs: operands, scope: hasOption("u update") ? "tracked" : "all" }];
  if (subcommand === "commit")
    return [
      { cwd, pathspecs: operands, scope: hasOption("a all") || operands.length > 0 ? "tracked" : "staged" },
    ];
  const savesStash = subcommand === "stash" && /^(push|save|)$/.test(operands[0] ?? "");
  return savesStash
    ? [{ cwd, pathspecs: [], scope: hasOption("u include-untracked") ? "all" : "tracked" }]
    : [];
}

function parseDeletion(subcommand: string, args: string[], shell: Shell): GitDeletion[] {
  const { cwd } = shell;
  const { operands, entries, getValues, hasOption } = parseOptions(args, "e s b B exclude source");
  if (subcommand === "clean") {
    const flags = entries.flatMap(([name]) =>
      name === "force" ? "-f" : /^[dfxX]$/.test(name) ? `-${name}` : [],
    );
    const excludes = getValues("e exclude").map((pattern) => `--exclude=${pattern}`);
    return hasOption("n dry-run h help")
      ? []
      : [{ cwd, pathspecs: operands, cleanOptions: [...flags, ...excludes] }];
  }
  const pathspecs = getPathspecs(args, shell);
  const staysInIndex = hasOption("cached") || (hasOption("S staged") && !hasOption("W worktree"));
  const discardsChanges =
    (subcommand === "reset" && hasOption("hard")) ||
    (/^(checkout|switch|rm)$/.test(subcommand) && hasOption("f force discard-changes")) ||
    (/^(checkout|restore)$/.test(subcommand) && pathspecs.length > 0);
  return discardsChanges && !staysInIndex ? [{ cwd, pathspecs }] : [];
}
