// The arguments of the project's own prettier command.
import { existsSync } from "node:fs";
import { relative, resolve, sep } from "node:path";
import { type CommandStep, type InvocationSupport, matchStepPaths, StepArguments } from "@afteredit/plugin";
import { matchesGlob } from "@afteredit/plugin/node";
import type { Options } from "prettier";

const addNegations = (names: string[]): string[] => names.flatMap((name) => [name, `no-${name}`]);

const STYLE_FLAGS = addNegations([
  "bracket-same-line",
  "bracket-spacing",
  "check-ignore-pragma",
  "experimental-ternaries",
  "insert-pragma",
  "jsx-bracket-same-line",
  "jsx-single-quote",
  "require-pragma",
  "semi",
  "single-attribute-per-line",
  "single-quote",
  "use-tabs",
  "vue-indent-script-and-style",
]);
const INTEGER_OPTIONS = ["print-width", "tab-width"];
const STYLE_OPTIONS = [
  ...INTEGER_OPTIONS,
  "arrow-parens",
  "embedded-language-formatting",
  "end-of-line",
  "experimental-operator-position",
  "html-whitespace-sensitivity",
  "object-wrap",
  "parser",
  "prose-wrap",
  "quote-props",
  "trailing-comma",
];
const CONFIG_FLAGS = ["no-config", "no-editorconfig"];
const PATH_OPTIONS = ["config", "ignore-path", "plugin-search-dir"];
const CONFIG_PRECEDENCES = ["cli-override", "file-override", "prefer-file"];
/** These affect neither which project files are formatted nor how. */
const IGNORED_FLAGS = [
  "write",
  "check",
  "list-different",
  "cache",
  "ignore-unknown",
  "with-node-modules",
  "no-error-on-unmatched-pattern",
  ...addNegations(["color"]),
];
const IGNORED_OPTIONS = ["log-level", "loglevel", "cache-location", "cache-strategy"];

const SPEC = {
  flags: [...STYLE_FLAGS, ...CONFIG_FLAGS, "no-plugin-search", ...IGNORED_FLAGS],
  valueOptions: [...STYLE_OPTIONS, ...PATH_OPTIONS, "plugin", "config-precedence", ...IGNORED_OPTIONS],
  shortNames: { write: "w", check: "c", "list-different": "l", "ignore-unknown": "u" },
};

export const invocation: InvocationSupport = {
  prefixes: [["prettier"]],
  validate: (steps) => steps.forEach(parsePrettierStep),
  writesFiles: ({ args }) => args.some((arg) => /^(--write|-[clu]*w[clu]*)(=true)?$/.test(arg)),
};

export function parsePrettierStep(step: CommandStep): StepArguments {
  const parsed = new StepArguments(step, SPEC, normalizeBooleanValues(step.args));
  if (parsed.positionals.length === 0 && !step.fileFilter)
    throw new Error("prettier has no path argument, so it reads standard input.");
  for (const name of INTEGER_OPTIONS) {
    const value = parsed.getValue(name) ?? "0";
    if (!/^\d+$/.test(value)) throw new Error(`--${name} must be an integer, received "${value}".`);
  }
  const precedence = parsed.getValue("config-precedence");
  if (precedence !== undefined && !CONFIG_PRECEDENCES.includes(precedence))
    throw new Error(
      `--config-precedence must be ${CONFIG_PRECEDENCES.join(", ")}, received "${precedence}".`,
    );
  return parsed;
}

/** prettier also accepts `--semi false` and `--semi=false` for `--no-semi`. */
function normalizeBooleanValues(args: string[]): string[] {
  const normalized: string[] = [];
  for (const arg of args.flatMap((arg) => /^(--[\w-]+)=(true|false)$/.exec(arg)?.slice(1) ?? arg)) {
    const name = /^--(?!no-)(.*)/.exec(normalized.at(-1) ?? "")?.[1] ?? "";
    if (!SPEC.flags.includes(name) || (arg !== "true" && arg !== "false")) normalized.push(arg);
    else if (arg === "false") normalized.splice(-1, 1, `--no-${name}`);
  }
  return normalized;
}

/** Whether the path arguments select `file`. Ignore files are not read. */
export function selectsFile({ step, positionals }: StepArguments, file: string): boolean {
  const isNegated = (path: string): boolean =>
    path.startsWith("!") && !existsSync(resolve(step.directory, path));
  const ignore = positionals.filter(isNegated).map((pattern) => pattern.slice(1));
  const paths = positionals.filter((path) => !isNegated(path));
  const match = matchStepPaths(step, paths, file, (pattern) =>
    matchesGlob(step.directory, pattern, file, ignore),
  );
  if (match === undefined) return false;
  if (match === "glob" || ignore.length === 0) return true;
  // prettier turns a file or directory argument into a glob, to which the negated patterns apply too.
  const prefix = relative(step.directory, file).match(/^(\.\.[\\/])*/)?.[0] ?? "";
  return matchesGlob(step.directory, `${prefix.replaceAll(sep, "/")}**/*`, file, ignore);
}

export function getStyleOptions({ options }: StepArguments): Options {
  const toCamelCase = (name: string): string => name.replace(/-(.)/g, (_, c: string) => c.toUpperCase());
  const style: Options = {};
  for (const { name, value } of options) {
    if (STYLE_FLAGS.includes(name)) style[toCamelCase(name.replace(/^no-/, ""))] = !name.startsWith("no-");
    if (STYLE_OPTIONS.includes(name))
      style[toCamelCase(name)] = INTEGER_OPTIONS.includes(name) ? Number(value) : value;
  }
  return style;
}

/** The values of `--plugin`, with relative paths made absolute. */
export function getPlugins(parsed: StepArguments): string[] {
  return parsed
    .getValues("plugin")
    .map((plugin) => (plugin.startsWith(".") ? resolve(parsed.step.directory, plugin) : plugin));
}

/** The options with which `steps` format `file`, for a command in any directory. */
export function serializeFileOptions(steps: CommandStep[], file: string): string[] {
  const parsed = steps.map(parsePrettierStep).findLast((candidate) => selectsFile(candidate, file));
  if (!parsed) return [];
  return [
    ...parsed.serializeOptions([...STYLE_FLAGS, ...STYLE_OPTIONS, ...CONFIG_FLAGS, "config-precedence"]),
    ...parsed.serializePathOptions(PATH_OPTIONS),
    ...getPlugins(parsed).flatMap((plugin) => ["--plugin", plugin]),
  ];
}
