import type { Change, Outcome } from "@afteredit/plugin";
import type { PytestEvent, Recording } from "../run/events.ts";
import { collectOutcomes, type PytestOutcome } from "../run/outcomes.ts";
import type { PytestLauncher } from "../run/pytest-launcher.ts";
import { OutcomeCache } from "./outcome-cache.ts";
import { captureRunStart } from "./file-versions.ts";

/** Runs the test files that a change can have affected, and yields the cached outcome of the others. */
export class CachingRunner {
  readonly #pytest: PytestLauncher;
  readonly #worktreeRoot: string;
  readonly #outcomeCache: OutcomeCache;
  /** The Python files of the latest changes. */
  #editedFiles: string[] = [];
  #files: string[] | undefined;

  constructor(pytest: PytestLauncher, worktreeRoot: string) {
    this.#pytest = pytest;
    this.#worktreeRoot = worktreeRoot;
    this.#outcomeCache = new OutcomeCache((before, after) => pytest.listUnchangedFunctions(before, after));
  }

  /** A deletion or a change to a data file clears the cache, because reads by C extensions are not recorded. */
  recordChanges(changes: Change[]): void {
    this.#editedFiles = changes.map(({ file }) => file).filter((file) => file.endsWith(".py"));
    if (changes.some(({ file, deleted }) => deleted || !file.endsWith(".py"))) this.#outcomeCache.clear();
  }

  /**
   * A new `files` array means that a file was added or deleted. That clears the cache, because existence checks
   * are not recorded.
   */
  async *run(
    targets: string[],
    signal: AbortSignal,
    reusable: ReadonlySet<string>,
    files: string[],
  ): AsyncGenerator<PytestOutcome> {
    if (files !== this.#files) this.#outcomeCache.clear();
    this.#files = files;
    const { reused, affected, transitivelyAffected } = await this.#outcomeCache.partitionTargets(
      targets,
      reusable,
    );
    yield* this.#runInOneProcess(affected, signal);
    yield* this.#runInOneProcess(transitivelyAffected, signal);
    yield* reused;
  }

  async *#runInOneProcess(targets: string[], signal: AbortSignal): AsyncGenerator<PytestOutcome> {
    if (targets.length === 0 || signal.aborted) return;
    const runStart = captureRunStart(this.#editedFiles);
    const recordings: Recording[] = [];
    const extractRecordings = async function* (
      events: AsyncIterable<PytestEvent>,
    ): AsyncGenerator<PytestEvent> {
      for await (const event of events) {
        if ("recording" in event) recordings.push(event.recording);
        else yield event;
      }
    };
    const outcomes: Outcome[] = [];
    const run = extractRecordings(this.#pytest.run(targets, signal));
    for await (const outcome of collectOutcomes(targets, run, this.#worktreeRoot)) {
      outcomes.push(outcome);
      yield outcome;
    }
    // The exit code of a cancelled run makes its outcomes unverified, so they are not cached.
    if (recordings[0]) this.#outcomeCache.add(outcomes, recordings[0], runStart);
  }
}
