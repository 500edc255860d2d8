import { lstatSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { computeShortHash } from "@afteredit/core/paths";

// Node silently truncates a socket path at the system limit, which is 104 bytes on macOS.
const MAX_PATH_BYTES = 100;

/**
 * Returns the address of the server for `stateDirectory`. Throws on Windows if no server is running, and elsewhere
 * if the fallback directory is not private.
 */
export function getSocketPath(stateDirectory: string, platform = process.platform): string {
  const file = getSocketFile(stateDirectory, platform);
  if (platform !== "win32") return file;
  const pipeName = readFileSync(file, "utf8");
  // Throws if that server has exited: any process that saw the pipe name could then be listening on it.
  process.kill(Number.parseInt(pipeName), 0);
  return `\\\\.\\pipe\\afteredit-${pipeName}`;
}

/**
 * Removes the previous socket file and returns the address for a new server. On Windows all users share one pipe
 * namespace, and a process that took the name first would receive the caller's environment, so each name is
 * random.
 */
export function createSocketPath(stateDirectory: string, platform = process.platform): string {
  const file = getSocketFile(stateDirectory, platform);
  rmSync(file, { force: true });
  if (platform === "win32") writeFileSync(file, `${process.pid}-${crypto.randomUUID()}`);
  return getSocketPath(stateDirectory, platform);
}

/** Returns the file through which clients find the server: the socket, or on Windows a file with the pipe name. */
export function getSocketFile(stateDirectory: string, platform = process.platform): string {
  const defaultPath = join(stateDirectory, "sock");
  if (platform === "win32" || Buffer.byteLength(defaultPath) <= MAX_PATH_BYTES) return defaultPath;

  // TMPDIR is not used because it differs between the agent and the user's terminal.
  const uid = process.getuid?.();
  const directory = `/tmp/afteredit-${uid ?? 0}`;
  mkdirSync(directory, { recursive: true, mode: 0o700 });
  const stats = lstatSync(directory);
  if (!stats.isDirectory() || stats.uid !== uid || (stats.mode & 0o077) !== 0)
    throw new Error(
      `The socket directory ${directory} is not private: it must be a directory that only the current user can access.`,
    );
  return join(directory, computeShortHash(stateDirectory));
}
