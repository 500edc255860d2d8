// The runner's side of afteredit_cancellation.py.
import { writeFileSync } from "node:fs";
import { logDiscardedError } from "@afteredit/plugin";
import type { PytestEvent } from "./events.ts";

// Most test bodies end by themselves within this time, and need no interruption.
const INTERRUPT_DELAY_MS = 200;

/** Cancels one pytest process. It never kills the process. */
export class Canceller {
  /** The process that runs the tests. A forked child may pass the run on to a child of its own. */
  #pid: number | undefined;
  readonly #cancellationFile: string;
  #cancelledAtMs = Infinity;
  #hasStartedTests = false;
  #isInBody = false;

  constructor(cancellationFile: string) {
    this.#cancellationFile = cancellationFile;
  }

  readonly cancel = (): void => {
    if (this.#cancelledAtMs !== Infinity) return;
    writeFileSync(this.#cancellationFile, "");
    this.#cancelledAtMs = performance.now();
  };

  handleEvent(event: PytestEvent): void {
    if ("pid" in event) this.#pid = event.pid;
    else if ("testPhase" in event) this.#isInBody = event.testPhase.phase === "body";
    else if ("collectionFinished" in event) this.#hasStartedTests = true;
  }

  /** Fixtures get no signal, because it would make a blocking call in a C library fail with EINTR. */
  interruptIfDue(): void {
    const isInFixture = this.#hasStartedTests && !this.#isInBody;
    const isDue = performance.now() >= this.#cancelledAtMs + INTERRUPT_DELAY_MS;
    if (this.#pid === undefined || isInFixture || !isDue) return;
    try {
      process.kill(this.#pid, "SIGURG");
    } catch (error) {
      // The process has exited, or the platform has no such signal.
      logDiscardedError(error);
    }
  }
}
