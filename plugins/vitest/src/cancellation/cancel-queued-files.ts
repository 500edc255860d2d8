import { logDiscardedError } from "@afteredit/plugin";
import type { Instance } from "../instance.ts";

const RETRY_INTERVAL_MS = 50;

/**
 * Once `signal` aborts, drops the test files that have not started. The files that are running ignore vitest's request
 * and are cancelled by the test runner in `test-process.ts`.
 */
export function cancelOnAbort(
  { vitest, major }: Instance,
  signal: AbortSignal,
  ended: Promise<unknown>,
): void {
  let timer: NodeJS.Timeout | undefined;
  const cancel = (): void => {
    // From vitest 4 on, a second request kills the workers, even in a teardown.
    if (major > 3 && (vitest as unknown as { isCancelling?: boolean }).isCancelling !== false) return;
    void vitest.cancelCurrentRun("keyboard-input").catch(logDiscardedError);
  };
  const handleAbort = (): void => {
    cancel();
    // vitest loses a request that arrives while the run starts.
    timer = setInterval(cancel, RETRY_INTERVAL_MS);
  };
  signal.addEventListener("abort", handleAbort);
  void ended.then(() => {
    signal.removeEventListener("abort", handleAbort);
    clearInterval(timer);
  });
}
