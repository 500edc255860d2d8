import lockfile from "proper-lockfile";
import { tryOrUndefined } from "./try-or-undefined.ts";

// Staleness is determined by age and not by process id, because the holder may be in another container.
const STALE_MS = 10_000;
const LOCK_TIMEOUT_MS = 30_000;
const RETRY_INTERVAL_MS = 15;

/** Runs `action` while no other process holds the lock `<path>.lock`. A lock older than `staleMs` is taken over. */
export async function withFileLock<T>(
  path: string,
  action: () => T | Promise<T>,
  staleMs = STALE_MS,
): Promise<T> {
  const release = await acquireLock(path, staleMs);
  try {
    return await action();
  } finally {
    tryOrUndefined(release);
  }
}

/** Retries only on `ELOCKED`. The library's `retries` option would also retry on a full or read-only disk. */
async function acquireLock(path: string, staleMs: number): Promise<() => void> {
  const deadline = Date.now() + LOCK_TIMEOUT_MS;
  for (;;) {
    try {
      // Synchronous, because under load each thread pool round trip costs more than the system call.
      return lockfile.lockSync(path, { stale: staleMs, realpath: false, onCompromised: () => undefined });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ELOCKED" || Date.now() > deadline) throw error;
      await new Promise((resolve) => setTimeout(resolve, RETRY_INTERVAL_MS));
    }
  }
}
