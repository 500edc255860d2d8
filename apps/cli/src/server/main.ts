// Entry point of the long-lived server of one work tree.
import { appendFile, existsSync, rmSync, statSync } from "node:fs";
import type { Server, Socket } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { logDiscardedError } from "@afteredit/plugin/debug";
import { tryOrUndefined, type HookEvent, type HookReply, type RunningChecks } from "@afteredit/core";
import { isCi } from "../client/environment.ts";
import { BUILD_ID } from "../installation.ts";
import { type JobResponse, HEARTBEAT_INTERVAL_MS, type JobRequest } from "../protocol.ts";
import { getSocketFile } from "../socket-path.ts";
import { listenExclusively } from "./listen.ts";
import { readRequest } from "./read-request.ts";
import { JobService } from "./service.ts";

const IDLE_TIMEOUT_MS = (Number(process.env.AFTEREDIT_IDLE_SECONDS) || (isCi() ? 5 : 30) * 60) * 1000;
// Long enough for `/clear`, or the next `claude -p` in a script, to reuse the warm tools.
const POST_SESSION_IDLE_TIMEOUT_MS = Math.min(IDLE_TIMEOUT_MS, 60_000);
const EXIT_POLL_INTERVAL_MS = 1000;
const DRAIN_TIMEOUT_MS = 2000;

const [worktreeRoot = "", stateDirectory = "", startedForHost = ""] = process.argv.slice(2);
// Nothing reliably stops a server after a CI job, so one that a hook started exits when the last agent's turn
// ends.
const exitsAfterLastTurn = isCi() && startedForHost !== "";
const socketFile = getSocketFile(stateDirectory);
const service = new JobService({ worktreeRoot, stateDirectory, isServer: true });
const { workspace } = service;
let server: Server | undefined;
let initialSocketIdentity = "";
let activeRequestCount = 0;
let idleDeadlineMs = Date.now() + IDLE_TIMEOUT_MS;
let shutdownPromise: Promise<void> | undefined;

// The client closes this pipe after it reads the "ready" line.
process.stdout.on("error", logDiscardedError);
void startListening();

async function startListening(): Promise<void> {
  server = await listenExclusively(stateDirectory, handleConnection);
  initialSocketIdentity = readSocketIdentity() ?? "";
  process.stdout.write("ready\n");
  if (!server) return;
  workspace.scheduler.events.on("idle", () => activeRequestCount === 0 && void workspace.saveState());
  for (const signal of ["SIGTERM", "SIGINT", "SIGHUP"]) process.on(signal, () => void exitProcess());
  process.on("uncaughtException", (error) => {
    const entry = `${new Date().toISOString()} ${error.stack ?? error.message}\n`;
    // Exit even if the write fails, as on a full disk: the workers must still be terminated.
    appendFile(join(stateDirectory, "crash.log"), entry, () => void exitProcess());
  });
  setInterval(() => {
    const isUnreachable = !existsSync(worktreeRoot) || !existsSync(socketFile) || isReplaced();
    if (
      isUnreachable ||
      shutdownPromise ||
      (Date.now() > idleDeadlineMs && activeRequestCount === 0 && workspace.scheduler.isIdle)
    )
      void exitProcess();
  }, EXIT_POLL_INTERVAL_MS);
}

function handleConnection(socket: Socket): void {
  const abortController = new AbortController();
  socket.on("error", logDiscardedError).on("close", () => abortController.abort());
  readRequest(socket, (request) => {
    activeRequestCount++;
    const heartbeat = setInterval(() => socket.write(" "), HEARTBEAT_INTERVAL_MS);
    void handleRequest(request, abortController.signal, (runningChecks) =>
      socket.write(`${JSON.stringify(runningChecks)}\n`),
    )
      .catch((error: unknown): JobResponse => {
        logDiscardedError(error);
        return {};
      })
      .then((response) => {
        activeRequestCount--;
        clearInterval(heartbeat);
        const isLastResponse = shutdownPromise !== undefined && activeRequestCount === 0;
        socket.end(JSON.stringify(response));
        if (isLastResponse) socket.once("close", () => void exitProcess());
      });
  });
}

async function handleRequest(
  request: JobRequest | undefined,
  abortSignal: AbortSignal,
  onProgress: (runningChecks: RunningChecks) => void,
): Promise<JobResponse> {
  if (request?.tree !== worktreeRoot) return {};
  const isOtherBuild = request.build !== BUILD_ID && request.job !== "status" && request.job !== "stop";
  if (shutdownPromise || isOtherBuild || request.job === "stop") await closeServer();
  if (shutdownPromise && request.job !== "stop") return {};
  const response = await service.handleRequest(request, abortSignal, onProgress);
  const isSessionEnd = request.job === "event" && request.event.type === "session-end";
  if (request.job !== "status")
    idleDeadlineMs = Date.now() + (isSessionEnd ? POST_SESSION_IDLE_TIMEOUT_MS : IDLE_TIMEOUT_MS);
  if (exitsAfterLastTurn && request.job === "event" && isLastTurnOver(request.event, response))
    await closeServer();
  return response;
}

function isLastTurnOver(event: HookEvent, { result }: JobResponse): boolean {
  const isStopAllowed = event.type === "stop" && !(result as HookReply | undefined)?.sendBack;
  return (
    (isStopAllowed || event.type === "session-end") &&
    activeRequestCount === 1 &&
    !workspace.sessions.isOtherSessionActive(event)
  );
}

/**
 * Terminates the workers and saves the check state before releasing the socket, because the next server reads that
 * state.
 */
function closeServer(): Promise<void> {
  shutdownPromise ??= (async () => {
    await (isReplaced() ? workspace.close() : service.close());
    // A replacement server owns the check state and the socket path, and `server.close()` would delete that path.
    if (isReplaced()) return;
    if (existsSync(stateDirectory)) await workspace.saveState();
    // `server.close()` deletes a Unix socket, but not the file that holds a Windows pipe name.
    if (server && process.platform === "win32") rmSync(socketFile, { force: true });
    server?.close();
  })();
  return shutdownPromise;
}

/** Returns whether another server has replaced this one, for example after the state directory was deleted. */
function isReplaced(): boolean {
  return initialSocketIdentity !== "" && ![initialSocketIdentity, undefined].includes(readSocketIdentity());
}

function readSocketIdentity(): string | undefined {
  const stats = tryOrUndefined(() => statSync(socketFile));
  // The inode number of a deleted file is soon reused, so the identity includes the mtime.
  return stats && `${stats.ino} ${stats.mtimeMs}`;
}

async function exitProcess(): Promise<void> {
  await closeServer();
  // Wait for replies in progress: the saved state may record a verdict as reported, so the next server would not
  // resend it.
  for (let elapsedMs = 0; activeRequestCount > 0 && elapsedMs < DRAIN_TIMEOUT_MS; elapsedMs += 20)
    await sleep(20);
  process.exit(0);
}
