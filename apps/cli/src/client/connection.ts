import type { RunningChecks } from "@afteredit/core";
import { getStateDirectory } from "@afteredit/core/paths";
import { logFallback, logDiscardedError } from "@afteredit/plugin/debug";
import { BUILD_ID, getDistPath, loadBundle, NODE_EXECUTABLE, SERVER_FLAGS } from "../installation.ts";
import {
  type JobResponse,
  HEARTBEAT_INTERVAL_MS,
  type Job,
  type JobRequest,
  type JobResults,
} from "../protocol.ts";
import type { handleRequestInProcess } from "../server/in-process.ts";
import { getSocketPath } from "../socket-path.ts";
import { type RequestSender, createStreamSender } from "./channel.ts";
import { enableDebugLog } from "./debug-log.ts";
import { getCallerEnvironment } from "./environment.ts";

const START_TIMEOUT_MS = 15_000;
// By default glibc keeps one malloc arena per thread, about 5 MB in total.
const SERVER_ENVIRONMENT = { MALLOC_ARENA_MAX: "1" };
const INACTIVITY_TIMEOUT_MS = 30 * HEARTBEAT_INTERVAL_MS;

/** Per-request options for the CLI commands and for programs that embed the client. */
export interface RequestOptions {
  /** Closes the connection when aborted. */
  signal?: AbortSignal;
  /** Executes the request if no server is available. Defaults to execution in this process. */
  fallbackHandler?: (request: JobRequest, options: RequestOptions) => Promise<JobResponse>;
  /** Receives the list of running checks during a `check` job. */
  onProgress?: (runningChecks: RunningChecks) => void;
  sendRequest?: RequestSender;
}

/** Executes `job` on the server of `worktreeRoot`, or in this process if no server is available. */
export async function executeJob<J extends Job>(
  worktreeRoot: string,
  job: J,
  options: RequestOptions & { shouldStartServer?: boolean } = {},
): Promise<JobResults[J["job"]]> {
  const { signal, fallbackHandler, onProgress } = options;
  let result = await sendJobToServer(worktreeRoot, job, options);
  if (!result && options.shouldStartServer && (await startServer(worktreeRoot, getJobHost(job))))
    result = await sendJobToServer(worktreeRoot, job, options);
  if (result) return result;
  logFallback(`No server is available, so the job "${job.job}" runs in the client.`);
  const response = await (fallbackHandler ?? executeInProcess)(createRequest(worktreeRoot, job), {
    signal,
    onProgress,
  });
  return unwrapResponse(response) as JobResults[J["job"]];
}

function executeInProcess(request: JobRequest, options: RequestOptions): Promise<JobResponse> {
  const module = loadBundle("in-process.cjs") as {
    handleRequestInProcess: typeof handleRequestInProcess;
  };
  return module.handleRequestInProcess(request, options.signal, options.onProgress);
}

/** Returns undefined if no server of this build responds. */
export async function sendJobToServer<J extends Job>(
  worktreeRoot: string,
  job: J,
  options: RequestOptions = {},
): Promise<JobResults[J["job"]] | undefined> {
  const response = await exchangeWithServer(createRequest(worktreeRoot, job), options).catch(
    (error: unknown): JobResponse => {
      logDiscardedError(error);
      return {};
    },
  );
  options.signal?.throwIfAborted();
  return unwrapResponse(response) as JobResults[J["job"]] | undefined;
}

/** Returns whether a server is listening afterwards. It may be one that another client started concurrently. */
export async function startServer(worktreeRoot: string, host?: string): Promise<boolean> {
  if (process.env.AFTEREDIT_SERVER === "off") return false;
  const { spawn } = await import("node:child_process");
  // The server must not inherit the hook's stdio pipes: the host would wait for them to close and discard the
  // reply.
  const server = spawn(
    NODE_EXECUTABLE,
    [...SERVER_FLAGS, getDistPath("server.cjs"), worktreeRoot, getStateDirectory(worktreeRoot), host ?? ""],
    {
      cwd: worktreeRoot,
      env: { ...SERVER_ENVIRONMENT, ...getCallerEnvironment(host) },
      stdio: ["ignore", "pipe", "ignore"],
      detached: true,
      windowsHide: true,
    },
  );
  server.unref();
  const isReady = await new Promise<boolean>((resolve) => {
    setTimeout(resolve, START_TIMEOUT_MS, false).unref();
    server.on("error", (error: unknown) => {
      logDiscardedError(error);
      resolve(false);
    });
    server.stdout.on("data", () => resolve(true)).on("close", () => resolve(false));
  });
  server.stdout.destroy();
  return isReady;
}

function createRequest(worktreeRoot: string, job: Job): JobRequest {
  enableDebugLog(worktreeRoot);
  return { ...job, tree: worktreeRoot, build: BUILD_ID, env: getCallerEnvironment(getJobHost(job)) };
}

function getJobHost(job: Job): string | undefined {
  return job.job === "event" ? job.event.host : undefined;
}

async function exchangeWithServer(
  request: JobRequest,
  { signal, onProgress, ...options }: RequestOptions,
): Promise<JobResponse> {
  const sendRequest = options.sendRequest ?? (await createStreamSender());
  const path = getSocketPath(getStateDirectory(request.tree));
  signal?.throwIfAborted();
  const text = await new Promise<string>((resolve) => {
    let chunks: Buffer[] = [];
    const onData = (chunk: Buffer): void => {
      timer.refresh();
      const newlineIndex = chunk.lastIndexOf("\n");
      if (newlineIndex < 0) return void chunks.push(chunk);
      const lines = Buffer.concat([...chunks, chunk.subarray(0, newlineIndex)]).toString();
      chunks = [chunk.subarray(newlineIndex + 1)];
      for (const line of lines.split("\n")) onProgress?.(JSON.parse(line) as RunningChecks);
    };
    const onEnd = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", onEnd);
      disconnect();
      resolve(Buffer.concat(chunks).toString());
    };
    const timer = setTimeout(() => {
      const message = `The server did not respond for ${INACTIVITY_TIMEOUT_MS / 1000} s. Terminate the process "server.cjs ${request.tree}".`;
      resolve(JSON.stringify({ error: { message, isUsage: false } } satisfies JobResponse));
      onEnd();
    }, INACTIVITY_TIMEOUT_MS);
    const disconnect = sendRequest(path, `${JSON.stringify(request)}\n`, { onData, onEnd });
    signal?.addEventListener("abort", onEnd);
  });
  return JSON.parse(text) as JobResponse;
}

function unwrapResponse({ result, error }: JobResponse): JobResponse["result"] {
  if (error) throw Object.assign(new Error(error.message), { name: error.isUsage ? "UserError" : "Error" });
  return result;
}
