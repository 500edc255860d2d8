// Decides when a runner is killed: at the timeout, or when a test body of a cancelled run does not end.
import type { TimedTestPhase } from "./executor.ts";
import type { TestDurations } from "./test-durations.ts";

/** The time that any test body gets to react to a cancellation. */
const INTERRUPT_GRACE_MS = 1000;

export type KillReason = "timeout" | "ignored-cancellation" | "closed";

export interface WatchdogOptions {
  timeoutMs: number;
  signal: AbortSignal;
  durations: TestDurations;
}

/** Watches one request to a runner. */
export class Watchdog {
  /** Resolves, with the reason, when the runner must be killed. */
  readonly expired: Promise<KillReason>;
  expire!: (reason: KillReason) => void;
  #lastTestId: string | undefined;
  readonly #options: WatchdogOptions;
  readonly #timeoutTimer: NodeJS.Timeout;
  #bodyTimer: NodeJS.Timeout | undefined;
  /** `startTimeMs` is on the runner's clock, `receivedAtMs` on that of this process. */
  #body: { id: string; startTimeMs: number; receivedAtMs: number } | undefined;

  constructor(options: WatchdogOptions) {
    this.#options = options;
    this.expired = new Promise((resolve) => (this.expire = resolve));
    this.#timeoutTimer = setTimeout(() => this.expire("timeout"), options.timeoutMs);
    options.signal.addEventListener("abort", this.#startBodyTimer);
  }

  /** The test whose body started last, and whether that body is still running. Undefined if none was reported. */
  get lastTest(): { id: string; isInBody: boolean } | undefined {
    return this.#lastTestId === undefined
      ? undefined
      : { id: this.#lastTestId, isInBody: this.#body !== undefined };
  }

  handleTestPhase(report: TimedTestPhase): void {
    const { durations, signal } = this.#options;
    if (this.#body) durations.record(this.#body.id, report.timeMs - this.#body.startTimeMs, signal.aborted);
    this.#body =
      report.phase === "body"
        ? { id: report.id, startTimeMs: report.timeMs, receivedAtMs: performance.now() }
        : undefined;
    this.#lastTestId = this.#body?.id ?? this.#lastTestId;
    if (signal.aborted) this.#startBodyTimer();
  }

  dispose(): void {
    this.#options.signal.removeEventListener("abort", this.#startBodyTimer);
    clearTimeout(this.#timeoutTimer);
    clearTimeout(this.#bodyTimer);
    this.#options.durations.save();
  }

  readonly #startBodyTimer = (): void => {
    clearTimeout(this.#bodyTimer);
    const body = this.#body;
    if (!body) return;
    const remainingMs = body.receivedAtMs + this.#options.durations.getLimitMs(body.id) - performance.now();
    const expireIfUnchanged = (): void => {
      if (this.#body === body) this.expire("ignored-cancellation");
    };
    // An overdue timer fires before pending input is read, and that input may report the start of the teardown.
    this.#bodyTimer = setTimeout(
      () => setImmediate(expireIfUnchanged),
      Math.max(INTERRUPT_GRACE_MS, remainingMs),
    );
  };
}
