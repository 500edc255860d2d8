// Reads a work tree that is being edited. A missing or unreadable path reads as empty: the tool that needs it
// reports the error.
import { type Dirent, readdirSync, readFileSync, statSync } from "node:fs";
import { logDiscardedError } from "../debug/debug-log.ts";

/**
 * Decodes `bytes` as UTF-8 or UTF-16 and strips the byte order mark. Windows PowerShell and Visual Studio write
 * UTF-16.
 */
export function decodeText(bytes: Buffer): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes);
}

/** Returns `utf-16le` or `utf-16be` if the buffer starts with that byte order mark, otherwise `utf-8`. */
export function encodingOf([first, second]: Buffer): string {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  return first === 0xfe && second === 0xff ? "utf-16be" : "utf-8";
}

/** Reads `file` with `decodeText`. Returns an empty string unless it is a readable regular file. */
export function readText(file: string): string {
  // Reading a FIFO would block indefinitely.
  return readOrDefault("", () => (isFile(file) ? decodeText(readFileSync(file)) : ""));
}

/** Whether `path` is a regular file or a symlink to one. Never throws. */
export function isFile(path: string): boolean {
  return readOrDefault(false, () => statSync(path, { throwIfNoEntry: false })?.isFile() ?? false);
}

/** Whether `path` is a directory or a symlink to one. Never throws. */
export function isDirectory(path: string): boolean {
  return readOrDefault(false, () => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false);
}

/** Returns the entry names of `directory`, or an empty array if it is unreadable. */
export function readDirectoryNames(directory: string): string[] {
  return readOrDefault([], () => readdirSync(directory));
}

/** Returns the entries of `directory` sorted by name, or an empty array if it is unreadable. */
export function readDirectoryEntries(directory: string): Dirent[] {
  return readOrDefault([], () => readdirSync(directory, { withFileTypes: true })).sort((a, b) =>
    a.name < b.name ? -1 : 1,
  );
}

function readOrDefault<T>(defaultValue: T, read: () => T): T {
  try {
    return read();
  } catch (error) {
    logDiscardedError(error);
    return defaultValue;
  }
}
