import { existsSync } from "node:fs";
import { isDirectory } from "@afteredit/plugin";
import { type SearchAccess, UNKNOWN } from "../access.ts";
import { selectLines } from "../select-lines.ts";
import { passArguments } from "./file-commands.ts";
import { type ParsedOptions, parseOptions } from "./options.ts";
import { createFilterOutput, limitExposure, type Output } from "./output.ts";
import { createHandlerEntries, type Invocation, type Shell } from "./shell.ts";

const COMMON_VALUE_OPTIONS = "e f m A B C regexp file max-count after-context before-context context";
const TOOL_VALUE_OPTIONS = {
  grep: "d D include exclude exclude-dir directories",
  rg: "g t T r j M E d glob iglob type type-not replace max-depth max-columns max-filesize threads type-add sort sortr color",
  git: "max-depth",
};
const EXTRA_LINE_OPTIONS =
  "A B C U z 0 1 2 3 4 5 6 7 8 9 after-context before-context context passthru passthrough multiline null-data W p function-context";
// Matches at most a variable's name and its `=`.
const NAME_PATTERN = /^\^((\[\^#?=#?]|\[(A-Z|a-z|0-9|_)+]|\\w)[*+]?)+=?$/;
const POSIX_CLASSES: Record<string, string> = {
  space: "\\s",
  blank: " \\t",
  digit: "0-9",
  upper: "A-Z",
  lower: "a-z",
  alpha: "A-Za-z",
  alnum: "A-Za-z0-9",
};

export const searchCommands = createHandlerEntries({
  "grep egrep fgrep ugrep zgrep": (call) => handleSearch("grep", call),
  "rg ag ack": (call) => handleSearch("rg", call),
  diff: ({ args, shell }) => {
    const { operands, getValues, hasOption } = parseOptions(args, "x U C I exclude");
    if (hasOption("q brief")) return limitExposure("none", shell.recordAccesses("pass", operands));
    passArguments({ name: "diff", args, shell });
    return recordDirectoryDiff(operands, getValues("x exclude"), shell);
  },
});

/** A comparison of directories may show any line of any file in them, except the `excluded` names. */
export function recordDirectoryDiff(operands: string[], excluded: string[], shell: Shell): undefined {
  shell.analysis.accesses.push({
    kind: "search",
    paths: operands.map((word) => shell.resolvePath(word)).filter(isDirectory),
    patterns: [],
    globs: excluded.map((glob) => `!${glob}`),
    formatExclusion: (name) => `diff's -x '${name}'`,
  });
}

export function handleSearch(
  tool: keyof typeof TOOL_VALUE_OPTIONS,
  { name, args, shell, input }: Invocation,
): Output | undefined {
  const options = parseOptions(args, `${COMMON_VALUE_OPTIONS} ${TOOL_VALUE_OPTIONS[tool]}`);
  const { operands, getValues, hasOption } = options;
  if (hasOption("files type-list help version")) return undefined;
  const rawPatterns = hasOption("e regexp f file") ? getValues("e regexp") : operands.splice(0, 1);
  const isFixed = name === "fgrep" || hasOption("F fixed-strings");
  const isBasic = tool !== "rg" && name !== "egrep" && !hasOption("E P extended-regexp perl-regexp");
  const isKnown = !hasOption("f file") && !rawPatterns.some((pattern) => pattern.includes(UNKNOWN));
  const patterns = rawPatterns
    .flatMap((pattern) => pattern.split("\n"))
    .map((pattern) => translatePattern(pattern, isFixed, isBasic));
  const isRecursive =
    tool !== "grep" ||
    hasOption("r R recursive dereference-recursive") ||
    getValues("d directories").includes("recurse");
  const readsInput = input !== undefined && tool === "rg";

  const isGlob = (word: string): boolean => tool === "git" && /^:[!^(]|\*/.test(word);
  const named = operands.filter((word) => !isGlob(word)).map((word) => shell.resolvePath(word));
  // git's operands can be revisions, which look like missing files.
  const hasSearchPath = tool === "git" ? named.some((path) => existsSync(path)) : named.length > 0;
  const paths = hasSearchPath || !isRecursive || readsInput ? named : [...named, shell.cwd];

  shell.recordAccesses("read", getValues("f file"));
  const search: SearchAccess = {
    kind: "search",
    paths: paths.filter((path) => isRecursive || !isDirectory(path)),
    patterns: isKnown
      ? patterns.map((pattern) => (hasOption("w word-regexp") ? `(?<!\\w)(?:${pattern})(?!\\w)` : pattern))
      : [],
    ignoreCase: hasOption("i S ignore-case smart-case"),
    isInverted: hasOption("v invert-match"),
    namesOnly:
      hasOption("l c q files-with-matches files-without-match count quiet name-only") ||
      (tool !== "rg" && hasOption("L")),
    printsOnlySelectedLines: !/^(ag|ack)$/.test(name) && !hasOption(EXTRA_LINE_OPTIONS),
    incidentalPaths: shell.analysis.incidentalPaths,
    ...parseSearchFilters(tool, options, operands.filter(isGlob)),
  };
  shell.analysis.accesses.push(search);
  const sources = search.paths.length > 0 ? [search] : [];
  if (search.namesOnly) return limitExposure("none", sources, input);
  const printsMatches = hasOption("o only-matching") || (tool === "rg" && hasOption("r replace"));
  const printsNames = hasOption("o only-matching") && search.printsOnlySelectedLines && !search.isInverted;
  if (printsNames && patterns.length > 0 && patterns.every((pattern) => NAME_PATTERN.test(pattern)))
    return limitExposure("names", sources, input);
  // In a pipeline, the search filters its input lines.
  const getText = input && named.length === 0 ? () => selectLines(input(), search).join("\n") : () => UNKNOWN;
  return printsMatches ? getText : createFilterOutput(sources, input, getText);
}

function parseSearchFilters(
  tool: string,
  { getValues, hasOption }: ParsedOptions,
  pathspecs: string[],
): Partial<SearchAccess> & { globs: string[] } {
  if (tool === "grep") {
    const globs = [...getValues("exclude"), ...getValues("exclude-dir").map((glob) => `${glob}/`)].map(
      (glob) => `!${glob}`,
    );
    return { globs, includeGlobs: getValues("include"), formatExclusion: (name) => `--exclude='${name}'` };
  }
  if (tool === "git") {
    const excluded = /^:(!|\^|\(exclude\))/;
    return {
      globs: pathspecs.filter((word) => excluded.test(word)).map((word) => word.replace(excluded, "!")),
      includeGlobs: pathspecs
        .filter((word) => !word.startsWith(":"))
        .map((word) => word.replace(/^.*\//, "")),
      trackedOnly: !hasOption("no-index untracked"),
      skipsIgnored: hasOption("untracked"),
      formatExclusion: (name) => `-- ':!*${name}'`,
    };
  }
  const unrestricted = getValues("u unrestricted").length;
  return {
    globs: getValues("g glob iglob"),
    types: getValues("t type"),
    skipsIgnored: unrestricted < 1 && !hasOption("no-ignore no-ignore-vcs"),
    skipsHidden: unrestricted < 2 && !hasOption("hidden ."),
    formatExclusion: (name) => `-g '!${name}'`,
  };
}

/** Converts a fixed string or a basic or extended POSIX regular expression to JavaScript syntax. */
function translatePattern(pattern: string, isFixed: boolean, isBasic: boolean): string {
  if (isFixed) return pattern.replace(/[^\w\s]/g, "\\$&");
  const toggleEscape = (match: string): string =>
    match.length === 1 ? `\\${match}` : /[|+?(){}]/.test(match) ? match.charAt(1) : match;
  const extended = isBasic ? pattern.replace(/\\.|[|+?(){}]/g, toggleEscape) : pattern;
  return extended
    .replace(/\\[<>]/g, "\\b")
    .replace(/\[:(\w+):]/g, (_, name: string) => POSIX_CLASSES[name] ?? "\\S");
}
