// The programs that a read-only shell command may consist of.
import { parseOptions } from "../../guard/shell/options.ts";

/** An argument is undefined if its value depends on an expansion. */
type Arguments = (string | undefined)[];

/** No argument makes one of these write a file or start another program. */
const ALWAYS_READ_ONLY = new Set(
  `[ basename cat cd cmp column comm cut df diff dirname du echo egrep fgrep grep head id jq ls md5sum nl od
  printenv printf ps pwd readlink realpath sha1sum sha256sum sleep stat tac tail test tr type uname wc which whoami`.split(
    /\s+/,
  ),
);

const READ_ONLY_GIT_COMMANDS = new Set(
  "blame cat-file check-ignore diff grep log ls-files ls-tree merge-base rev-list rev-parse shortlog show status".split(
    " ",
  ),
);
/** The arguments that make each of these git commands list. Only `branch`, `tag` and `remote` also list without any. */
const GIT_LISTING_ARGUMENTS = new Map([
  ["branch", /^((-[arv]+|--(all|list|remotes|show-current))( |$))*$/],
  ["remote", /^(-v)?$/],
  ["stash", /^list$/],
  ["tag", /^(-l|--list)?$/],
  ["worktree", /^list$/],
]);

/** For each of these programs, whether a list of static arguments is read-only. Long options may be abbreviated. */
const ARGUMENT_RULES = new Map<string, (args: string[]) => boolean>([
  ["find", rejectArguments(/^-(delete|exec|ok|fls|fprint)/)],
  ["rg", rejectArguments(/^--(pre(=|$)|hostname-bin)/)],
  ["sort", rejectArguments(/^(-[^-]*o|--(o|co))/)],
  ["tree", rejectArguments(/^-[^-]*[oR]/)],
  ["uniq", (args) => parseOptions(args).operands.length <= 1],
  ["sed", isPrintingSed],
  ["git", isReadOnlyGit],
]);

export function isReadOnlyProgram(program: string, args: Arguments): boolean {
  if (ALWAYS_READ_ONLY.has(program)) return true;
  return args.every((arg) => arg !== undefined) && ARGUMENT_RULES.get(program)?.(args) === true;
}

function rejectArguments(pattern: RegExp): (args: string[]) => boolean {
  return (args) => !args.some((arg) => pattern.test(arg));
}

/** Only `sed -n 10,20p FILE...`: a sed script can write files and run commands. */
function isPrintingSed([flag, script = "", ...files]: string[]): boolean {
  return flag === "-n" && /^((\d+|\$)(,(\d+|\$))?p;?)+$/.test(script) && rejectArguments(/^-/)(files);
}

function isReadOnlyGit([command = "", ...args]: string[]): boolean {
  if (command === "-C") return isReadOnlyGit(args.slice(1));
  if (command === "--no-pager" || command === "--no-optional-locks") return isReadOnlyGit(args);
  if (READ_ONLY_GIT_COMMANDS.has(command)) return rejectArguments(/^(--(ou|op|ext-)|-[^-]*O)/)(args);
  return GIT_LISTING_ARGUMENTS.get(command)?.test(args.join(" ")) === true;
}
