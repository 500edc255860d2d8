import { logDiscardedError } from "@afteredit/plugin/debug";
import { readStdinStream } from "./channel.ts";

const MAX_PAYLOAD_BYTES = 64 * 1024 * 1024;
// Some hosts never close stdin.
const INACTIVITY_TIMEOUT_MS = 2000;

/**
 * Returns the parsed JSON from stdin, or undefined if it is missing or invalid. Rejects only above
 * `MAX_PAYLOAD_BYTES`.
 */
export function readPayload(readStdin = readStdinStream): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let byteCount = 0;
    const onData = (chunk: Buffer): void => {
      byteCount += chunk.length;
      // Excess input is still read and discarded. Otherwise the host's write would fail.
      if (byteCount <= MAX_PAYLOAD_BYTES) chunks.push(chunk);
      timer.refresh();
    };
    const onEnd = (): void => {
      clearTimeout(timer);
      stopReading();
      if (byteCount > MAX_PAYLOAD_BYTES) return reject(new Error("The hook's payload is larger than 64 MB."));
      try {
        const text = Buffer.concat(chunks).toString();
        resolve(JSON.parse(text.startsWith("\uFEFF") ? text.slice(1) : text));
      } catch (error) {
        logDiscardedError(error);
        resolve(undefined);
      }
    };
    const timer = setTimeout(onEnd, INACTIVITY_TIMEOUT_MS);
    const stopReading = readStdin({ onData, onEnd });
  });
}
