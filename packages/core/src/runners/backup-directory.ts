// Reads and writes the format of `project.backupDirectory`.
import { createHash } from "node:crypto";
import {
  chmodSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { readDirectoryNames } from "@afteredit/plugin";
import { tryOrUndefined } from "../system/try-or-undefined.ts";
import { isProcessAlive, listProcesses } from "../system/process-table.ts";
import { statFile } from "../system/stat-file.ts";

/** One entry of a backup directory, in the form in which it leaves a container. */
export type SerializedBackup =
  /** `content` is the base64 of the file's bytes, or of a symlink's target. */
  | { file: string; mode: number; isSymlink: boolean; content: string }
  /** An entry without a copy. */
  | { file: string; entryTimeMs: number };

export const PATH_SUFFIX = ".path";
const DIRECTORY_NAME_PATTERN = /-backups-(\d+)-([\da-f-]{36})$/;

/** `owner` is the UUID in the environment of every process that may write to the directory. */
export function createBackupDirectoryPath(cacheDirectory: string, owner: string): string {
  return `${cacheDirectory}-backups-${process.pid}-${owner}`;
}

/** Returns the backup directories in `parentDirectory` whose server has died. One is in use until its teardown ends. */
export function findAbandonedDirectories(parentDirectory: string): { directory: string; isInUse: boolean }[] {
  return readDirectoryNames(parentDirectory).flatMap((name) => {
    const [, pid, owner] = DIRECTORY_NAME_PATTERN.exec(name) ?? [];
    if (owner === undefined || Number(pid) === process.pid) return [];
    // Unlike a signal probe, the process table omits a server that has become a zombie.
    const processes = process.platform === "win32" ? undefined : listProcesses([owner]);
    if (processes?.some((found) => found.pid === Number(pid)) ?? isProcessAlive(Number(pid))) return [];
    return {
      directory: join(parentDirectory, name),
      isInUse: processes?.some(({ processTag }) => processTag === owner) ?? false,
    };
  });
}

export function getCopyPath(directory: string, file: string): string {
  return join(directory, createHash("sha1").update(file).digest("hex"));
}

/** Returns the copy path of each entry in `directory`, by the path of the original file. The copy may not exist. */
export function listBackups(directory: string): Map<string, string> {
  const copies = new Map<string, string>();
  for (const name of readDirectoryNames(directory)) {
    if (!name.endsWith(PATH_SUFFIX)) continue;
    const file = tryOrUndefined(() => readFileSync(join(directory, name), "utf8"));
    if (file) copies.set(file, join(directory, name.slice(0, -PATH_SUFFIX.length)));
  }
  return copies;
}

/** Keeps `directory` itself, whose path the runner holds. */
export function emptyBackupDirectory(directory: string): void {
  for (const name of readDirectoryNames(directory))
    rmSync(join(directory, name), { recursive: true, force: true });
}

export function serializeBackup(file: string, copy: string): SerializedBackup {
  const stats = statFile(copy);
  if (!stats) return { file, entryTimeMs: Math.floor(lstatSync(copy + PATH_SUFFIX).mtimeMs) };
  const isSymlink = stats.isSymbolicLink();
  const content = isSymlink ? readlinkSync(copy, "buffer") : readFileSync(copy);
  return { file, mode: stats.mode, isSymlink, content: content.toString("base64") };
}

export function writeBackup(directory: string, backup: SerializedBackup): void {
  const copy = getCopyPath(directory, backup.file);
  mkdirSync(directory, { recursive: true, mode: 0o700 });
  if ("content" in backup) {
    if (backup.isSymlink) symlinkSync(Buffer.from(backup.content, "base64"), copy);
    else {
      writeFileSync(copy, backup.content, { encoding: "base64", flag: "wx" });
      chmodSync(copy, backup.mode);
    }
  }
  writeFileSync(copy + PATH_SUFFIX, backup.file);
  if ("entryTimeMs" in backup) utimesSync(copy + PATH_SUFFIX, new Date(), new Date(backup.entryTimeMs));
}
