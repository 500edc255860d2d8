import type { Socket } from "node:net";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { logDiscardedError } from "@afteredit/plugin/debug";
import type { JobRequest } from "../protocol.ts";

const LARGE_REQUEST_LENGTH = 8 * 1024 * 1024;

/**
 * Calls `onRequest` with the connection's single request, or with undefined if it is not valid JSON. Forces
 * garbage collection for a large request: each processing step copies it, and V8 would retain hundreds of
 * megabytes of copies.
 */
export function readRequest(socket: Socket, onRequest: (request: JobRequest | undefined) => void): void {
  const chunks: string[] = [];
  let characterCount = 0;
  socket.setEncoding("utf8").on("data", function onData(chunk: string) {
    const wasLarge = characterCount > LARGE_REQUEST_LENGTH;
    const isLarge = (characterCount += chunk.length) > LARGE_REQUEST_LENGTH;
    // Background work after the previous reply may have referenced the previous request until now.
    if (isLarge && !wasLarge) collectGarbage();
    chunks.push(chunk);
    if (!chunk.includes("\n")) return;
    socket.off("data", onData);
    const request = parseRequest(chunks);
    if (isLarge) {
      collectGarbage();
      socket.once("close", () => setImmediate(collectGarbage));
    }
    onRequest(request);
  });
}

function parseRequest(chunks: string[]): JobRequest | undefined {
  try {
    return JSON.parse(chunks.splice(0).join("")) as JobRequest;
  } catch (error) {
    logDiscardedError(error);
    return undefined;
  }
}

function collectGarbage(): void {
  setFlagsFromString("--expose-gc");
  (runInNewContext("gc") as () => void)();
}
