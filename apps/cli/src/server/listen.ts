import { once } from "node:events";
import { chmodSync, mkdirSync, readdirSync, rmSync, statSync } from "node:fs";
import { connect, createServer, type Server, type Socket } from "node:net";
import { join } from "node:path";
import { logDiscardedError } from "@afteredit/plugin/debug";
import { withFileLock } from "@afteredit/core";
import { createSocketPath, getSocketFile, getSocketPath } from "../socket-path.ts";

const LOCK_STALE_MS = 5000;

/** Listens as the only server of `stateDirectory`. Returns undefined if another server is already listening. */
export async function listenExclusively(
  stateDirectory: string,
  onConnection: (socket: Socket) => void,
): Promise<Server | undefined> {
  mkdirSync(stateDirectory, { recursive: true, mode: 0o700 });
  removeFutureLocks(stateDirectory);
  const startListening = async (): Promise<Server | undefined> => {
    if (
      await isListening(stateDirectory).catch((error: unknown) => {
        logDiscardedError(error);
        return false;
      })
    )
      return undefined;
    const server = createServer(onConnection).listen(createSocketPath(stateDirectory));
    await once(server, "listening");
    chmodSync(getSocketFile(stateDirectory), 0o600);
    return server;
  };
  // The lock is held only during startup, so a server that is killed later leaves no stale lock.
  return withFileLock(join(stateDirectory, "start"), startListening, LOCK_STALE_MS);
}

/**
 * Removes locks whose mtime is in the future, as after the clock was set back: they would not become stale by age.
 */
function removeFutureLocks(stateDirectory: string): void {
  for (const name of readdirSync(stateDirectory).filter((entry) => entry.endsWith(".lock"))) {
    const lockPath = join(stateDirectory, name);
    const { mtimeMs = 0 } = statSync(lockPath, { throwIfNoEntry: false }) ?? {};
    if (mtimeMs > Date.now() + LOCK_STALE_MS) rmSync(lockPath, { recursive: true, force: true });
  }
}

async function isListening(stateDirectory: string): Promise<boolean> {
  const socket = connect(getSocketPath(stateDirectory));
  await once(socket, "connect");
  socket.destroy();
  return true;
}
