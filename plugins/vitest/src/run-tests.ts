import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Outcome, Project } from "@afteredit/plugin";
import type { TestSpecification } from "vitest/node";
import { cancelOnAbort } from "./cancellation/cancel-queued-files.ts";
import { createSourceFinding } from "./findings.ts";
import type { Instance } from "./instance.ts";
import { isFinished, createOutcome, createUnhandledFinding } from "./outcome.ts";
import { findErrorLocation } from "./error-location.ts";
import { toTestError, type TestError } from "./test-error.ts";

// vitest reports the end of a file's tests, but not the exit of its worker, which may still report an unhandled
// error. So an outcome is delayed by one full interval, unless the run ends first.
const POLL_INTERVAL_MS = 150;

type SpecificationsByFile = Map<string, TestSpecification[]>;

/** Runs each file of `tests` in its test projects, and yields the outcomes as the files finish. */
export async function* runTests(
  project: Project,
  instance: Instance,
  tests: SpecificationsByFile,
  signal: AbortSignal,
): AsyncGenerator<Outcome> {
  if (signal.aborted || tests.size === 0) return;
  const { vitest, recordsSnapshots } = instance;
  const context = { tree: project.tree, root: vitest.config.root, recordsSnapshots };
  const pendingFiles = new Map(tests);
  const reportedErrors = new Set<TestError>();
  const getUnreportedErrors = (): TestError[] =>
    (vitest.config.dangerouslyIgnoreUnhandledErrors ? [] : vitest.state.getUnhandledErrors())
      .map(toTestError)
      .filter((error) => !reportedErrors.has(error));
  // An error is unattributed if it names no file, as when a string is thrown, or if its file's outcome was already
  // yielded.
  const getUnattributedErrors = (): TestError[] =>
    getUnreportedErrors().filter((error) => !pendingFiles.has(getErrorTestFile(error) ?? ""));
  const filterPendingFiles = (predicate: (spec: TestSpecification) => boolean): string[] =>
    [...pendingFiles].filter(([, specs]) => specs.every(predicate)).map(([file]) => file);
  const takeOutcome = (file: string, additionalErrors: TestError[] = []): Outcome => {
    const fileErrors = getUnreportedErrors().filter((error) => getErrorTestFile(error) === file);
    for (const error of fileErrors) reportedErrors.add(error);
    pendingFiles.delete(file);
    return createOutcome(file, tests.get(file) ?? [], [...fileErrors, ...additionalErrors], context);
  };

  // Otherwise a file whose worker crashes would get its result from a previous run.
  vitest.state.filesMap.clear();
  vitest.state.idMap.clear();
  const ended = vitest.runTestSpecifications([...tests.values()].flat()).then(
    () => ({ failure: undefined }),
    (error: unknown) => ({ failure: toTestError(error) }),
  );
  cancelOnAbort(instance, signal, ended);

  const candidateFiles = new Set<string>();
  let unattributedCount = 0;
  const recordCandidates = (): void => {
    if (getUnattributedErrors().length === unattributedCount) return;
    unattributedCount = getUnattributedErrors().length;
    for (const [file, specs] of pendingFiles)
      if (specs.some(({ testModule }) => testModule)) candidateFiles.add(file);
  };
  let previouslyFinished: string[] = [];
  while (!(await Promise.race([ended, sleep(POLL_INTERVAL_MS)]))) {
    recordCandidates();
    // Always hold back one outcome, to which a later error can be attached.
    for (const file of previouslyFinished)
      if (!candidateFiles.has(file) && pendingFiles.size > 1) yield takeOutcome(file);
    previouslyFinished = filterPendingFiles(({ testModule }) => isFinished(testModule));
  }

  // Only a global setup fails the run as a whole. vitest 5 records that error, and earlier versions throw it.
  const hasStarted = [...tests.values()].flat().some(({ testModule }) => testModule);
  const failure =
    (await ended).failure ??
    (hasStarted
      ? undefined
      : getUnattributedErrors().find((error) => findErrorLocation(error, project.tree)));
  if (failure) {
    for (const target of pendingFiles.keys())
      yield { target, checked: 0, findings: [createSourceFinding(failure, context, target)], partial: true };
    return;
  }
  recordCandidates();
  const errors = getUnattributedErrors();
  const finished = filterPendingFiles(({ testModule }) => isFinished(testModule));
  const unfinished = [...pendingFiles.keys()].filter((file) => !finished.includes(file));
  if (errors.length === 0 || unfinished.length > 0 || tests.size === 1) {
    // An unattributed error is the most likely reason for an unfinished file.
    const attributedFiles = unfinished.length > 0 ? unfinished : finished;
    for (const file of [...pendingFiles.keys()])
      yield takeOutcome(file, attributedFiles.includes(file) ? errors : []);
    return;
  }

  // An error attributed to the wrong file would disappear when that file is rerun. So run each candidate
  // separately.
  const rerunFiles = finished.filter((file) => candidateFiles.size === 0 || candidateFiles.has(file));
  for (const file of finished) if (!rerunFiles.includes(file)) yield takeOutcome(file);
  const outcomes: Outcome[] = [];
  for (const file of rerunFiles) {
    const single: SpecificationsByFile = new Map([[file, tests.get(file) ?? []]]);
    for await (const outcome of runTests(project, instance, single, signal)) outcomes.push(outcome);
  }
  const reportedMessages = new Set(
    outcomes.flatMap(({ findings }) => findings.map(({ message }) => message)),
  );
  const unattributedFindings = errors.map((error) =>
    createUnhandledFinding(error, rerunFiles[0] ?? "", context),
  );
  outcomes[0]?.findings.push(...unattributedFindings.filter(({ message }) => !reportedMessages.has(message)));
  yield* outcomes;
}

function getErrorTestFile({ VITEST_TEST_PATH: path }: TestError): string | undefined {
  return typeof path === "string" ? resolve(path) : undefined;
}
