// jest runs tests in the worker's main thread. The message that aborts a run arrives only when the event loop turns,
// which it does neither between synchronous tests nor in an infinite loop.
import fs from "node:fs";
import { logDiscardedError } from "@afteredit/plugin";

// Captured at load time, because tests replace it.
const { readSync } = fs;
const buffer = Buffer.alloc(4096);

/** Returns `signal.aborted`, after dispatching the IPC messages that are waiting for the event loop. */
export function isAborted(signal: AbortSignal): boolean {
  if (!signal.aborted)
    for (const message of readPendingMessages()) process.emit("message", message, undefined);
  return signal.aborted;
}

/** During a run the core sends only short messages, each in one write, as lines of JSON on a non-blocking socket. */
function readPendingMessages(): unknown[] {
  const descriptor = (process.channel as { fd?: number } | undefined)?.fd;
  // On Windows the channel is a pipe with a binary framing.
  if (descriptor === undefined || process.platform === "win32") return [];
  try {
    const lines = buffer.toString("utf8", 0, readSync(descriptor, buffer)).split("\n");
    return lines.filter((line) => line !== "").map((line): unknown => JSON.parse(line));
  } catch (error) {
    logDiscardedError(error);
    // EAGAIN: no message is waiting.
    return [];
  }
}
