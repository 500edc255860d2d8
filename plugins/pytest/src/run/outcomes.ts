import { resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { type Finding, type Outcome, withoutLineNumbers, withoutTempNames } from "@afteredit/plugin";
import type { DeselectedTest, PytestEvent, ProcessExit, Failure } from "./events.ts";

export interface PytestOutcome extends Outcome {
  deselected?: DeselectedTest[];
}

const NOTHING_COLLECTED = 5;
const MAX_OUTPUT_LENGTH = 1000;
// These traceback lines would displace the cause from the truncated output.
const INTERNAL_ERROR_FRAMES = /^INTERNALERROR> (?: {2}|Traceback).*\n/gm;

/**
 * Yields a failing file immediately. A passing file is yielded at the end, because the run as a whole can still
 * fail.
 */
export async function* collectOutcomes(
  targets: string[],
  events: AsyncIterable<PytestEvent>,
  worktreeRoot: string,
): AsyncGenerator<PytestOutcome> {
  const pendingOutcomes = new Map<string, PytestOutcome>(
    targets.map((target) => [resolve(target), { target, checked: 0, findings: [] }]),
  );
  const finishedTargets = new Set<string>();
  let hasFailure = false;
  let end: Extract<PytestEvent, { end: true }> | undefined;
  let exit: ProcessExit = { exitCode: -1, output: "" };

  for await (const event of events) {
    if ("finding" in event) {
      hasFailure = true;
      const finding = createFinding(event.finding, worktreeRoot);
      for (const outcome of event.targets.flatMap((path) => pendingOutcomes.get(path) ?? [])) {
        // With doctests enabled, an import error is reported twice.
        if (!outcome.findings.some((existing) => isDeepStrictEqual(existing, finding)))
          outcome.findings.push(finding);
        if (finding.test === undefined) outcome.partial = true;
      }
    } else if ("done" in event) {
      const outcome = pendingOutcomes.get(event.done);
      if (!outcome) continue;
      finishedTargets.add(event.done);
      outcome.checked = event.checked;
      outcome.deselected = event.deselected;
      if (event.tests && !outcome.partial) outcome.tests = event.tests;
      if (outcome.findings.length === 0) continue;
      pendingOutcomes.delete(event.done);
      yield outcome;
    } else if ("end" in event) end = event;
    else if ("exitCode" in event) exit = event;
  }

  // Both the exit code and the `end` event are required: a test can call `os._exit(0)`, and a plugin can fail the
  // run.
  const isExplained = end !== undefined && (hasFailure || [0, NOTHING_COLLECTED].includes(exit.exitCode));
  const wasAborted = exit.exitCode === 2 || exit.exitCode === 3;
  for (const [path, outcome] of pendingOutcomes) {
    if (!isExplained || wasAborted || !finishedTargets.has(path)) {
      const output = exit.output.replace(INTERNAL_ERROR_FRAMES, "").trim().slice(-MAX_OUTPUT_LENGTH);
      const message = `pytest exited with ${exit.exitCode} and gave no complete result.\n${output}`.trim();
      yield { ...outcome, unverified: { reason: "crashed", message } };
    } else if (end?.externalCopy) {
      const { name, file } = end.externalCopy;
      const message = `The tests import ${name} from ${file}, not from this project. Run: python -m pip install -e .`;
      yield { ...outcome, checked: 0, unverified: { reason: "not-covered", message } };
    } else yield outcome.tests ? outcome : { ...outcome, skipped: "pytest does not collect it" };
  }
}

export function createFinding(
  { message, origin, line, column, ...rest }: Failure,
  worktreeRoot: string,
): Finding {
  const text = withoutTempNames(
    normalizeMessage(rest.syntax ? withoutLineNumbers(message) : message),
    worktreeRoot,
  );
  return {
    severity: "error",
    ...rest,
    ...(line && { line }),
    ...(column && { column }),
    message: text + (origin === undefined ? "" : `\nRaised in ${origin}`),
  };
}

/**
 * Removes addresses and temporary directory names, which differ between runs and would make an unchanged failure
 * appear new.
 */
function normalizeMessage(message: string): string {
  return message
    .replace(/(?<= at )0x[\da-f]+|(?<=\.\.\.)[\dxa-f]{4,}(?=>)/gi, "0x…")
    .replace(/(?<=Mock[^<>]* id=')\d+/g, "…")
    .replace(/(?<=[\\/]pytest-)\d+/g, "N")
    .replace(/(?<=File "[^"\n]+"), line \d+/g, "")
    .replace(/\n[ \t]*(available fixtures: .*|use 'pytest --fixtures.*)/g, "")
    .replace(/\n[ \t]*(Use -v to get more diff|\.\.\.Full output truncated.*)/g, "")
    .replace(/\n\s*\n/g, "\n")
    .trim();
}
