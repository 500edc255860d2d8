const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const WAIT_NOTICE_DELAY_MS = 2000;

/**
 * On Ctrl-C or a cancelled CI job, aborts `action`, waits for it to terminate its child processes, and re-raises
 * the signal as a shell expects. A second signal exits immediately and leaves a running teardown to the reaper.
 */
export async function runWithSignalHandling<T>(action: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const abortController = new AbortController();
  const exitIfInterrupted = (): void => {
    for (const name of SIGNALS) process.removeAllListeners(name);
    if (abortController.signal.aborted)
      process.kill(process.pid, abortController.signal.reason as NodeJS.Signals);
  };
  const onSignal = (name: NodeJS.Signals): void => {
    if (abortController.signal.aborted) return exitIfInterrupted();
    abortController.abort(name);
    const notice =
      "Waiting for the running test and its teardown. Press Ctrl-C again to leave them in the background.\n";
    setTimeout(() => process.stderr.write(notice), WAIT_NOTICE_DELAY_MS).unref();
  };
  for (const name of SIGNALS) process.on(name, onSignal);
  try {
    return await action(abortController.signal);
  } finally {
    exitIfInterrupted();
  }
}
