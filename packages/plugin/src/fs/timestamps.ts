// The coarsest resolution of file timestamps (FAT). A second write within this interval may not change them.
const MAX_RESOLUTION_MS = 2000;
// The kernel's file clock runs up to one timer tick behind `Date.now()`.
const CLOCK_LAG_MS = 10;

/**
 * Whether a `stat` signature that includes `ctimeMs` and was read at `readAtMs` is certain to change with the next
 * write. Nothing may be cached under a signature that is not reliable.
 */
export function isStatSignatureReliable(ctimeMs: number, readAtMs = Date.now()): boolean {
  return readAtMs - ctimeMs > MAX_RESOLUTION_MS;
}

/**
 * Whether the write that set the file timestamp `timestampMs` may have happened at or after `timeMs`, a value of
 * `Date.now()`. A timestamp in whole seconds indicates a file system with a coarse resolution.
 */
export function mayBeWrittenSince(timestampMs: number, timeMs: number): boolean {
  return timestampMs >= timeMs - (timestampMs % 1000 === 0 ? MAX_RESOLUTION_MS : CLOCK_LAG_MS);
}
