// Reads the `project.backupDirectory` next to a scratch project.
import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";

/** Returns the path of each copy, by the original's path in the project. */
export function listBackupEntries(scratch) {
  const directory = scratch.path("../backups");
  const pathFiles = readdirSync(directory)
    .filter((name) => name.endsWith(".path"))
    .map((name) => join(directory, name));
  return Object.fromEntries(
    pathFiles.map((file) => [
      relative(scratch.root, readFileSync(file, "utf8")),
      file.replace(/\.path$/, ""),
    ]),
  );
}

/** Returns the content of each copy, by the original's path in the project. */
export function readBackups(scratch) {
  return Object.fromEntries(
    Object.entries(listBackupEntries(scratch)).map(([path, copy]) => [path, readFileSync(copy, "utf8")]),
  );
}
