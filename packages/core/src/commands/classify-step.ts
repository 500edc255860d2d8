// Classifies a step that no check runs, by its arguments and the names of its scripts.
import { type InvocationSupport, SIDE_EFFECT_WORDS } from "@afteredit/plugin";
import { getCommandKind, isSetupName } from "./command-names.ts";
import type { Step } from "./model.ts";

export type SideEffect = "fixes files" | "watches files" | "deploys or uploads";

/** Each pattern matches the start of a step's words, joined by spaces. */
const INERT_STEP = new RegExp(
  `^(${[
    "echo|printf|true|:|pwd|which|command -v",
    String.raw`\S+ (--version|version|-V)$`,
    // Reports on the coverage of a complete run.
    "coverage (report|xml|html|json|lcov|combine|erase)|nyc report|go tool cover|codecov|coveralls",
    // Installing dependencies is left to the user.
    "(npm|pnpm|yarn|bun) (install|ci|i)|(uv |python3? -m )?pip3? (install|list|freeze)|uv (sync|venv)",
    "(poetry|pipenv|pdm|pre-commit) install|go (mod download|install|get|clean -testcache)|dotnet (tool )?restore",
  ].join("|")})( |$)`,
);
const FILE_UTILITY = /^(rm|rimraf|del|del-cli|mkdir|mkdirp|touch|shx (rm|mkdir))( |$)/;
/** Linters, type checkers and audits that have no plugin. */
const STATIC_TOOL =
  /^(standard|semistandard|xo|oxlint|biome|stylelint|tslint|markdownlint(-cli2)?|knip|publint|attw|tsd|vue-tsc|svelte-check|flake8|pylint|mypy|pyright|golangci-lint|staticcheck|shellcheck|aud|(npm(@.*)?|pnpm|yarn) audit)( |$)/;
const WORKSPACE_RUNNER =
  /(^| )(turbo|lerna|nx|(p?npm|yarn)( \S+)*? (-r|-ws|--recursive|--filter\S*|(--)?workspaces))( |$)/;
const DATABASE_MIGRATION =
  /^(prisma (migrate|db)|knex (migrate|seed):\S+|sequelize(-cli)? db:\S+|drizzle-kit (migrate|push)|alembic upgrade)( |$)/;
const BUILD_TOOL =
  /^(cp|copyfiles|shx cp|tsc|tsup|tsdown|babel|rollup|esbuild|swc|protoc|prisma generate|(go|dotnet|cargo|vite|nest) (build|generate)|(svelte-kit|astro) sync|nuxi? prepare)( |$)/;

const { fix, watch, deploy } = SIDE_EFFECT_WORDS;
const SIDE_EFFECTS: [SideEffect, RegExp][] = [
  ["watches files", new RegExp(`(^| )(${watch}(?![= ]false)|nodemon|watchexec|ptw|pytest-watch)( |$)`)],
  [
    "deploys or uploads",
    new RegExp(`(^| )(${deploy}|semantic-release|codecov|coveralls|git (push|commit)|twine)( |$)`),
  ],
  [
    "fixes files",
    new RegExp(
      String.raw`(^| )(${fix}|--(in-place|update-snapshots?|snapshot-update|autocorrect)|pre-commit run|go (fmt|mod tidy)|(gofmt|gofumpt|goimports|prettier|shfmt)( \S+)* -w)( |$)`,
    ),
  ],
  ["fixes files", /(^| )vue-cli-service lint(?!.* --no-fix)( |$)/],
  // These rewrite files unless an option selects their check mode.
  [
    "fixes files",
    /^(?!.* (--(check|diff)(-only)?|-c|--verify-no-changes)( |$))(.* )?(black|isort|(ruff|dotnet) format|(cargo|deno|dprint) fmt)( |$)/,
  ],
];

/** Whether `step` starts the tool of a check that declares `support`. */
export function startsTool(step: Step, support: InvocationSupport): boolean {
  const words = [step.program, ...step.args];
  return (
    step.unsupportedReason === undefined && support.prefixes.some((prefix) => startsAt(words, prefix, 0))
  );
}

/** Whether `step` starts the tool, or names it among its arguments or in text that could not be parsed. */
export function mentionsTool(step: Step, { prefixes }: InvocationSupport): boolean {
  return getStatements(step).some(
    (words) =>
      !INERT_STEP.test(words.join(" ")) &&
      prefixes.some((prefix) => words.some((_, index) => startsAt(words, prefix, index))),
  );
}

/** Whether `step` calls the package script `name` in a way that discovery could not follow. */
export function mentionsScript(step: Step, name: string): boolean {
  return !step.isDelegation && findCalledScripts(step, [name]).length > 0;
}

/** Whether `step` is an unknown program that starts a script in the workspace's packages. */
export function isWrappedDelegation({ args }: Step): boolean {
  return WORKSPACE_RUNNER.test(args.join(" "));
}

/** Returns the members of `names` that follow a package manager in a statement of `step`. */
export function findCalledScripts(step: Step, names: string[]): string[] {
  const operands = getStatements(step).flatMap((words) => {
    const managerIndex = words.findIndex((word) =>
      /^(npm|pnpm|yarn|bun|run-[sp]|npm-run-all)(:|$)/.test(word),
    );
    return managerIndex < 0
      ? []
      : words.slice(managerIndex).map((word) => word.replace(/^(npm|pnpm|yarn|bun):/, ""));
  });
  // concurrently and npm-run-all take a trailing wildcard.
  const isCalled = (name: string): boolean =>
    operands.some(
      (word) => word === name || (/.\*+$/.test(word) && name.startsWith(word.replace(/\*+$/, ""))),
    );
  return names.filter(isCalled);
}

/** Whether leaving out `step` changes neither what is checked nor the data that the checks work on. */
export function isInert(step: Step): boolean {
  const mayWrite = step.unsupportedReason !== undefined && getSearchText(step).includes(">");
  return (
    step.isDelegation === true ||
    (!mayWrite && getStatements(step).every((words) => INERT_STEP.test(words.join(" "))))
  );
}

/** Whether `step` is a linter, or in a nested lint, type-check or format script. No test depends on those. */
export function isStaticCheck({ callStack, program, args, unsupportedReason }: Step): boolean {
  if (unsupportedReason === undefined && STATIC_TOOL.test([program, ...args].join(" "))) return true;
  return callStack.slice(1).some((name) => /^(lint|typecheck|format)$/.test(getCommandKind(name) ?? ""));
}

/** Whether `step` prepares the steps after it, and can be run unattended before each of their runs. */
export function isSetup(step: Step): boolean {
  const text = [step.program, ...step.args].join(" ");
  const isKnownTool =
    step.unsupportedReason === undefined &&
    [FILE_UTILITY, DATABASE_MIGRATION, BUILD_TOOL].some((pattern) => pattern.test(text));
  const isPreparation = step.isDeclaredSetup || step.callStack.slice(1).some(isSetupName) || isKnownTool;
  return isPreparation && !step.isConcurrent && !isStaticCheck(step) && findSideEffect(step) === undefined;
}

/** Whether the setup `step` may derive files from the project's sources. */
export function mayGenerateFiles(step: Step): boolean {
  return step.unsupportedReason !== undefined || !FILE_UTILITY.test([step.program, ...step.args].join(" "));
}

/** Returns the reason why `step` must not run as written without the user. */
export function findSideEffect(step: Step): SideEffect | undefined {
  const texts = getStatements(step).map((words) => words.join(" "));
  return SIDE_EFFECTS.find(([, pattern]) => texts.some((text) => pattern.test(text)))?.[0];
}

/** Returns the approximate words of each statement that `step` may run. They are only good for searching. */
function getStatements(step: Step): string[][] {
  const isParsed = step.unsupportedReason === undefined;
  const statements = `${isParsed ? "" : getSearchText(step)}\n${step.calledText ?? ""}`
    .replaceAll("\\\n", " ")
    .split(/[\n;&|]+/)
    .map((text) => splitText(text.replace(/^\s*(#.*|(then|else|do) )/, "")))
    .filter((words) => words.length > 0);
  return isParsed ? [[step.program, ...step.args.flatMap(splitText)], ...statements] : statements;
}

function getSearchText({ asWritten: { words } }: Step): string {
  return (words[0] === "sh" && words[1] === "-c" ? words.slice(2) : words).join(" ");
}

/** A path to an installed executable counts as the executable's name. */
function splitText(text: string): string[] {
  return text
    .split(/[\s"'`;&|()<>{}]+/)
    .filter(Boolean)
    .map((word) => word.replace(/^@|^.*\/\.?bin\/|\.[cm]?js$|@[\w.^~]+$/g, ""));
}

function startsAt(words: string[], prefix: string[], index: number): boolean {
  return prefix.every((word, offset) => words[index + offset] === word);
}
