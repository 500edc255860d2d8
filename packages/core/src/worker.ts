import { isGuardedFile } from "./guard/is-guarded-file.ts";
import { runWorkerProcess } from "./runners/worker-process.ts";

/** The entry point of a worker process. `entry` is the URL of the bundle that calls it. */
export function runWorker(entry: URL): void {
  runWorkerProcess(entry, isGuardedFile);
}
