// How long each test body has taken, which tells a slow test from one that hangs.
import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { logDiscardedError } from "../debug/debug-log.ts";
import { readText } from "../fs/read-files.ts";
import { computeDigest } from "../fs/fingerprint.ts";

/** When the core kills the runner of a cancelled run, counted from the start of a test body. */
export const KILL_LIMITS = {
  /** Times the body's longest duration. */
  durationFactor: 4,
  /** Below the default `budget`: once a hanging test has been reported as pending, its limit has already passed. */
  minimumMs: 8000,
  /** For a body without a stored duration. */
  unknownMs: 20_000,
} as const;

const MAX_TEST_COUNT = 50_000;

/** The longest duration of each test, in a JSON file. A missing or damaged file counts as empty. */
export class DurationStore {
  readonly #file: string;
  /** Keyed by digest, since a test name may contain a secret. Rounded up, so that most runs write nothing. */
  #secondsByDigest: Map<string, number> | undefined;
  #isModified = false;

  constructor(file: string) {
    this.#file = file;
  }

  /** Returns a multiple of 1000, or undefined if the test `id` has no stored duration. */
  getLongestMs(id: string): number | undefined {
    const seconds = this.#load().get(computeDigest(id));
    return seconds === undefined ? undefined : seconds * 1000;
  }

  record(id: string, durationMs: number): void {
    const [digest, seconds] = [computeDigest(id), Math.max(1, Math.ceil(durationMs / 1000))];
    if (seconds <= (this.#load().get(digest) ?? 0)) return;
    this.#load().set(digest, seconds);
    this.#isModified = true;
  }

  save(): void {
    if (!this.#isModified) return;
    this.#isModified = false;
    const temporaryFile = `${this.#file}.${process.pid}`;
    try {
      mkdirSync(dirname(this.#file), { recursive: true, mode: 0o700 });
      writeFileSync(temporaryFile, JSON.stringify([...this.#load()].slice(-MAX_TEST_COUNT)), { mode: 0o600 });
      renameSync(temporaryFile, this.#file);
    } catch (error) {
      // After a restart, the tests get the limit for an unknown duration.
      logDiscardedError(error);
    }
  }

  #load(): Map<string, number> {
    if (this.#secondsByDigest) return this.#secondsByDigest;
    try {
      const entries = JSON.parse(readText(this.#file)) as [string, number][];
      return (this.#secondsByDigest = new Map(entries.filter(([, seconds]) => seconds > 0)));
    } catch (error) {
      logDiscardedError(error);
      return (this.#secondsByDigest = new Map<string, number>());
    }
  }
}
