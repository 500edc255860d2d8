// Entry point of the worker thread that `handleRequestInThread` starts.
import { parentPort, workerData } from "node:worker_threads";
import type { JobRequest } from "../protocol.ts";
import { handleRequestInProcess } from "../server/in-process.ts";

const abortController = new AbortController();
parentPort?.once("message", () => abortController.abort());
void handleRequestInProcess(workerData as JobRequest, abortController.signal).then((response) =>
  parentPort?.postMessage(response),
);
