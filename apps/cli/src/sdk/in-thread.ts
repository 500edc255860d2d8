import { Worker } from "node:worker_threads";
import type { RequestOptions } from "../client/connection.ts";
import { getDistPath } from "../installation.ts";
import type { JobResponse, JobRequest } from "../protocol.ts";

// After an abort, the thread has this long to terminate its tools before it stops keeping the process alive. If
// the process then exits, the reaper waits for a running teardown.
const ABORT_GRACE_PERIOD_MS = 2000;

/**
 * Handles `request` without a server, in a worker thread that isolates plugins' output, timers and `process.exit`
 * calls.
 */
export async function handleRequestInThread(
  request: JobRequest,
  { signal }: RequestOptions,
): Promise<JobResponse> {
  signal?.throwIfAborted();
  const options = { workerData: request, execArgv: [], stdout: true, stderr: true };
  const thread = new Worker(getDistPath("sdk-thread.cjs"), options);
  const response = await new Promise<JobResponse>((resolve, reject) => {
    const abortThread = (): void => {
      thread.postMessage("abort");
      setTimeout(resolve, ABORT_GRACE_PERIOD_MS, {}).unref();
    };
    signal?.addEventListener("abort", abortThread);
    thread.on("error", reject).on("message", (message: JobResponse) => {
      resolve(message);
      void thread.terminate();
    });
    thread.on("exit", (code) => {
      signal?.removeEventListener("abort", abortThread);
      reject(new Error(`A plugin exited with code ${code} in the SDK's worker thread.`));
    });
  });
  thread.unref();
  signal?.throwIfAborted();
  return response;
}
