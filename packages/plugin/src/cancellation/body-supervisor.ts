// Runs in the process of the tests.
import timers from "node:timers";
import type { TestPhase } from "../api/project.ts";
import { LOOP_GUARD, type LoopGuard } from "../traces/instrument-code.ts";
import type { BodyLimits } from "./body-durations.ts";

// Captured at load time, because tests install fake timers.
const { setInterval, clearInterval } = timers;
const getTimeMs = performance.now.bind(performance);

const POLL_INTERVAL_MS = 25;
/** A loop guard reads the clock when its iteration count has none of these bits set. */
const ITERATION_MASK = 63;
/** A loop is interrupted only if it keeps iterating for this long, so a short loop in a `finally` block completes. */
const LOOP_MIN_DURATION_MS = 100;
/** The minimum time between becoming overdue and being abandoned, in which a loop guard can throw instead. */
const ABANDON_DELAY_MS = 400;
/** The time that the `finally` blocks of a body get after a loop guard has thrown. */
const UNWIND_TIMEOUT_MS = 5000;

const INTERRUPT_MESSAGE = "The test was interrupted, because its run was cancelled.";

export interface SupervisorOptions {
  /** Must also work while the event loop is blocked. */
  isCancelled: () => boolean;
  /** Whether setup or teardown code is running beside a body, as it can with concurrent tests. */
  isFixtureActive: () => boolean;
  getLimits: (id: string) => BodyLimits;
  reportPhase: (phase: TestPhase) => void;
  /** Called for each body that ended without an interruption. */
  recordDuration: (id: string, durationMs: number) => void;
}

interface Body {
  id: string;
  startMs: number;
  /** Makes the test framework proceed to the teardown. The body's pending callbacks are not cancelled. */
  abandon?: (error: Error) => void;
  /** Set once the body is overdue: it has exceeded `loopMs` in a cancelled run. */
  abandonAtMs?: number;
  isInterrupted?: boolean;
}

/**
 * Interrupts the test bodies of a cancelled run that exceed their limit. Create one per process, before any
 * instrumented module is evaluated.
 */
export class BodySupervisor {
  readonly #options: SupervisorOptions;
  /** By the framework's test object, oldest first. */
  readonly #bodies = new Map<object, Body>();
  /** When each loop was first reached after all bodies had exceeded their limits. */
  readonly #loopStartMs = new Map<string, number>();
  #reportedBody: Body | undefined;
  #timer: NodeJS.Timeout | undefined;
  #nextPollMs = 0;
  #isInterrupting = false;

  constructor(options: SupervisorOptions) {
    this.#options = options;
    let iterationCount = 0;
    const guard: LoopGuard = (version, loopIndex) => {
      iterationCount = (iterationCount + 1) & ITERATION_MASK;
      if (iterationCount === 0 || this.#isInterrupting) this.#checkLoop(version, loopIndex);
    };
    Object.defineProperty(process, LOOP_GUARD, { value: guard, configurable: true });
  }

  /** Calls `run` as the body of `test`. If it returns a promise and `isAbandonable`, the result can reject early. */
  runBody(test: object, id: string, run: () => unknown, isAbandonable = true): unknown {
    const body = this.startBody(test, id);
    // After a timeout, `test` may have been retried with another body.
    const end = (): void => {
      if (this.#bodies.get(test) === body) this.endBody(test);
    };
    let isAsync = false;
    try {
      const result = run() as Partial<PromiseLike<unknown>> | null | undefined;
      if (typeof result?.then !== "function") return result;
      isAsync = true;
      return new Promise((resolve, reject) => {
        if (isAbandonable) body.abandon = reject;
        result.then?.(resolve, reject);
      }).finally(end);
    } finally {
      if (!isAsync) end();
    }
  }

  /** For a body that signals its end through a callback. */
  startBody(test: object, id: string, abandon?: Body["abandon"]): Body {
    const body = { id, startMs: getTimeMs(), abandon };
    this.#bodies.set(test, body);
    this.#timer ??= setInterval(() => this.#abandonOverdueBodies(), POLL_INTERVAL_MS).unref();
    this.updatePhase();
    return body;
  }

  /** Does nothing if the body of `test` has already ended. */
  endBody(test: object): void {
    const body = this.#bodies.get(test);
    if (!body) return;
    this.#bodies.delete(test);
    if (!body.isInterrupted) this.#options.recordDuration(body.id, getTimeMs() - body.startMs);
    if (this.#bodies.size === 0) {
      clearInterval(this.#timer);
      this.#timer = undefined;
    }
    this.updatePhase();
  }

  /** Call it whenever the result of `isFixtureActive` may have changed. */
  updatePhase(): void {
    this.#isInterrupting = false;
    this.#loopStartMs.clear();
    const [body] = this.#options.isFixtureActive() ? [] : this.#bodies.values();
    if (body === this.#reportedBody) return;
    this.#reportedBody = body;
    this.#options.reportPhase(body ? { phase: "body", id: body.id } : { phase: "fixture" });
  }

  #abandonOverdueBodies(): void {
    this.#markOverdueBodies();
    for (const body of this.#bodies.values()) {
      if (getTimeMs() < (body.abandonAtMs ?? Infinity)) continue;
      body.abandon?.(new Error(INTERRUPT_MESSAGE));
      Object.assign(body, { abandon: undefined, isInterrupted: true });
    }
  }

  #markOverdueBodies(): void {
    const nowMs = getTimeMs();
    this.#nextPollMs = nowMs + POLL_INTERVAL_MS;
    if (this.#bodies.size === 0 || !this.#options.isCancelled()) return;
    const bodies = [...this.#bodies.values()];
    for (const body of bodies) {
      const { loopMs, abandonMs } = this.#options.getLimits(body.id);
      if (nowMs >= body.startMs + loopMs)
        body.abandonAtMs ??= Math.max(body.startMs + abandonMs, nowMs + ABANDON_DELAY_MS);
    }
    // A loop guard cannot tell which test it runs in.
    this.#isInterrupting =
      !this.#options.isFixtureActive() && bodies.every(({ abandonAtMs }) => abandonAtMs !== undefined);
  }

  #checkLoop(version: number, loopIndex: number): void {
    const nowMs = getTimeMs();
    if (nowMs >= this.#nextPollMs) this.#markOverdueBodies();
    if (!this.#isInterrupting) return;
    const loopKey = `${version}:${loopIndex}`;
    const loopStartMs = this.#loopStartMs.get(loopKey) ?? nowMs;
    this.#loopStartMs.set(loopKey, loopStartMs);
    if (nowMs - loopStartMs < LOOP_MIN_DURATION_MS) return;
    this.#loopStartMs.delete(loopKey);
    for (const body of this.#bodies.values()) {
      if (body.isInterrupted) continue;
      Object.assign(body, { isInterrupted: true, abandonAtMs: nowMs + UNWIND_TIMEOUT_MS });
      // A new report restarts the core's limit, which must not expire in a `finally` block.
      if (body === this.#reportedBody) this.#options.reportPhase({ phase: "body", id: body.id });
    }
    throw new Error(INTERRUPT_MESSAGE);
  }
}
