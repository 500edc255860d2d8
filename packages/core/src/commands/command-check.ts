// The built-in checks `command/NAME`, which run a project's command as written.
import { stripVTControlCharacters } from "node:util";
import {
  type Check,
  type CommandStep,
  type Outcome,
  type Project,
  type Runner,
  type TargetCheck,
  Unverified,
  withoutTempNames,
} from "@afteredit/plugin";
import { type CheckSettings, COMMAND_CHECK_PREFIX } from "../config/check-settings.ts";
import { quoteWords } from "./shell/parse-shell-command.ts";
import { JUSTFILE_NAMES } from "./sources/justfile.ts";
import { MAKEFILE_NAMES } from "./sources/makefile.ts";
import { CONVENTIONAL_NAMES, getCommandKind } from "./command-names.ts";

/** The files that can declare a command that runs as written. */
export const COMMAND_FILE_NAMES = [
  "package.json",
  ...MAKEFILE_NAMES,
  ...JUSTFILE_NAMES,
  "tox.{ini,toml}",
  "pyproject.toml",
  "setup.cfg",
];

const MAX_EXCERPT_LINES = 25;
const MAX_LINE_LENGTH = 300;
const COMMAND_NOT_FOUND = 127;
const FAILURE_LINE = /\b(fail(ed|ure|ing)?|\w*error|not ok|panic|assert\w*)\b|[✖✗✘×●]/i;
/** What a package manager or make prints about a script, rather than the script's own output. */
const LAUNCHER_LINE =
  /^(> |\$ |npm (error|ERR!|warn|notice)|yarn run v|info Visit|\s*ELIFECYCLE|make(\[\d+\])?: (\*\*\*|Entering|Leaving))/;
const DURATION = /\d+(\.\d+)? ?(ms|s|sec|seconds)\b|(?<=duration_ms:? )[\d.]+/g;

/** Returns a `command/NAME` check for each conventional name, and for each that `settings` name or give a command. */
export function createCommandChecks(settings: CheckSettings, checks: Map<string, Check>): Map<string, Check> {
  const configuredNames = Object.entries(settings).flatMap(([id, { command }]) => {
    if (checks.has(id)) return command === undefined ? [] : id;
    return id.slice(COMMAND_CHECK_PREFIX.length);
  });
  return new Map(
    [...CONVENTIONAL_NAMES, ...configuredNames].map((name) => {
      const kind = checks.get(name)?.kind ?? (name === "tox" ? "test" : getCommandKind(name));
      const checkKind =
        kind === "test" ? "test" : kind === "typecheck" || kind === "build" ? "build" : "lint";
      return [name, createCommandCheck(name, checkKind)];
    }),
  );
}

function createCommandCheck(name: string, kind: TargetCheck["kind"]): TargetCheck {
  return {
    id: COMMAND_CHECK_PREFIX + name,
    kind,
    unit: "command",
    // What a command reads is unknown, so every file counts, except prose and the hidden files of other tools.
    files: [
      "**",
      "!**/*.{md,rst,adoc}",
      "!**/{LICEN[CS]E,COPYING,NOTICE,AUTHORS}*",
      "!**/.*",
      "!**/.*/**",
      "!afteredit.json",
    ],
    roots: COMMAND_FILE_NAMES,
    reproduce: (targets, { steps }) => {
      const step = steps.find(({ source }) => targets.includes(source));
      return step ? [step.executable, ...step.args] : [];
    },
    start: startRunner,
  };
}

function startRunner(project: Project): Runner {
  const targets = project.steps.map(({ source }) => ({
    name: source,
    why: "it runs as written, and may read any file",
  }));
  return {
    select: (changes) => changes.map(({ file }) => ({ file, targets })),
    async *run(names, signal) {
      for (const target of names) {
        const step = project.steps.find(({ source }) => source === target);
        // The command may be in its setup or teardown at any time, so `signal` never interrupts it.
        if (signal.aborted) return;
        yield step
          ? await runStep(project, step)
          : { target, checked: 0, findings: [], skipped: "it no longer runs as written" };
      }
    },
  };
}

async function runStep(
  { exec, tree }: Project,
  { source, executable, args, directory }: CommandStep,
): Promise<Outcome> {
  const { exitCode, stdout, stderr } = await exec([executable, ...args], { cwd: directory });
  if (exitCode === 0) return { target: source, checked: 1, findings: [] };
  return createFailureOutcome(source, [executable, ...args], { exitCode, stdout, stderr }, tree);
}

/** Returns the outcome of `target` for a command that exited with an error. Throws if a program was not found. */
export function createFailureOutcome(
  target: string,
  words: string[],
  { exitCode, stdout, stderr }: { exitCode: number; stdout: string; stderr: string },
  worktreeRoot: string,
): Outcome {
  const output = stripVTControlCharacters(`${stdout}\n${stderr}`);
  const missing = /^.*: (command not found|not found|No such file or directory)$/m.exec(stderr)?.[0];
  if (
    missing !== undefined &&
    (exitCode === COMMAND_NOT_FOUND || output.includes(`Error ${COMMAND_NOT_FOUND}`))
  )
    throw new Unverified(
      "tool-missing",
      `\`${quoteWords(words)}\` needs a program that is not installed: ${missing}`,
    );
  const message = `The command exited with code ${exitCode}:\n${withoutTempNames(extractExcerpt(output), worktreeRoot)}`;
  return { target, checked: 0, findings: [{ severity: "error", rule: quoteWords(words), message }] };
}

/** Returns the lines from the first that looks like a failure, or else the last lines, without durations. */
function extractExcerpt(output: string): string {
  const lines = output.split(/\r?\n/).filter((line) => line.trim() !== "" && !LAUNCHER_LINE.test(line));
  const failureIndex = lines.findIndex(
    (line) => FAILURE_LINE.test(line) && !/^\s*(✓|✔|ok |PASS|# Subtest)/.test(line),
  );
  const start = failureIndex < 0 ? Math.max(0, lines.length - MAX_EXCERPT_LINES) : failureIndex;
  return lines
    .slice(start, start + MAX_EXCERPT_LINES)
    .map((line) =>
      (line.length > MAX_LINE_LENGTH ? `${line.slice(0, MAX_LINE_LENGTH)}…` : line).replace(DURATION, "…"),
    )
    .join("\n");
}
