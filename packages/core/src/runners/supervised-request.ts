import type { Outcome } from "@afteredit/plugin";
import {
  type CallListener,
  type RunnerExecutor,
  type Interruption,
  type RunnerRequest,
  type RunnerResponse,
  runsFixtures,
} from "./executor.ts";
import { formatTimeoutMessage } from "./kill-messages.ts";
import { truncateMessages } from "./truncate-messages.ts";
import type { RunnerCall } from "./supervisor.ts";
import type { TestDurations } from "./test-durations.ts";
import { Watchdog } from "./watchdog.ts";

/** One request to a runner, from before it is sent until the runner has responded or has been killed. */
export class SupervisedRequest {
  readonly #request: RunnerRequest;
  readonly #call: RunnerCall;
  readonly #durations: TestDurations;
  readonly #controller = new AbortController();
  #watchdog: Watchdog | undefined;

  constructor(request: RunnerRequest, call: RunnerCall, durations: TestDurations) {
    this.#request = request;
    this.#call = call;
    this.#durations = durations;
  }

  get isTearingDown(): boolean {
    return this.#isCancelled && runsFixtures(this.#call.enabledCheck.check, this.#request.method);
  }

  get #isCancelled(): boolean {
    return this.#controller.signal.aborted || this.#call.signal?.aborted === true;
  }

  /** Cancels the request, and kills the runner unless it may have a teardown to finish. */
  close(): void {
    this.#controller.abort();
    if (!this.isTearingDown) this.#watchdog?.expire("closed");
  }

  /** Sends the request to `executor`, and kills `executor` if the watchdog expires first. */
  async send(executor: RunnerExecutor): Promise<RunnerResponse> {
    if (this.#isCancelled) return {};
    const call = this.#call;
    const { signal } = this.#controller;
    const abort = (): void => this.#controller.abort();
    call.signal?.addEventListener("abort", abort);
    const watchdog = new Watchdog({
      timeoutMs: call.timeoutSeconds * 1000,
      signal,
      durations: this.#durations,
    });
    this.#watchdog = watchdog;
    const progress = { hasCrashedTarget: false, lastReportTimeMs: 0 };
    const listener: CallListener = {
      onOutcome: (outcome) => {
        progress.hasCrashedTarget ||= (outcome as Outcome | undefined)?.unverified?.reason === "crashed";
        if (!signal.aborted) call.onOutcome?.(truncateMessages(outcome));
      },
      onTestPhase: (phase) => {
        progress.lastReportTimeMs = Date.now();
        watchdog.handleTestPhase(phase);
      },
    };
    const createInterruption = (reason: Interruption["reason"]): Interruption => {
      const test = watchdog.lastTest;
      return { reason, test, lastReportTimeMs: test && progress.lastReportTimeMs };
    };
    try {
      const result = await Promise.race([executor.call(this.#request, signal, listener), watchdog.expired]);
      if (typeof result !== "string") {
        const hasCrashed = progress.hasCrashedTarget || result.problem?.reason === "crashed";
        return hasCrashed ? { ...result, interruption: createInterruption("crash") } : result;
      }
      const interruption = result === "closed" ? undefined : createInterruption(result);
      await executor.kill();
      if (result !== "timeout") return { needsRestart: true, interruption };
      const message = formatTimeoutMessage(
        call.enabledCheck.check.id,
        call.timeoutSeconds,
        interruption?.test,
      );
      return { problem: { reason: "timed-out", message }, interruption };
    } finally {
      watchdog.dispose();
      call.signal?.removeEventListener("abort", abort);
    }
  }
}
