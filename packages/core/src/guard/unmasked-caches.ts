// Versions up to 0.4.2 stored the output of tools unmasked. Those files are caches, so deleting them loses no data.
import { rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { readDirectoryNames } from "@afteredit/plugin";
import fastGlob from "fast-glob";
import { tryOrUndefined } from "../system/try-or-undefined.ts";

const UNMASKED_STATE_FILE = /^ledger-[1-3]\.bin/;
const UNMASKED_CACHES = [
  "batches-1.bin",
  "arrivals/*",
  "builds/*",
  "rules/unheard.txt",
  "cache/*/*.{log,jsonl}",
  "cache/*/results/*.trx",
  "cache/*/pytest/v/cache/*",
];

/** If `stateDirectory` has a `ledger-N.bin` file of those versions, also cleans those of the other work trees, which may never be opened again. */
export function deleteUnmaskedCaches(stateDirectory: string): void {
  if (listUnmaskedStateFiles(stateDirectory).length === 0) return;
  const parent = dirname(stateDirectory);
  const names = basename(parent) === "trees" ? readDirectoryNames(parent) : [basename(stateDirectory)];
  for (const directory of names.map((name) => join(parent, name))) {
    const stateFiles = listUnmaskedStateFiles(directory);
    if (stateFiles.length === 0) continue;
    const caches = fastGlob.sync(UNMASKED_CACHES, { cwd: directory, suppressErrors: true });
    // The check state files are deleted last: they mark a directory whose cleanup is incomplete.
    for (const path of [...caches, ...stateFiles]) tryOrUndefined(() => rmSync(join(directory, path)));
  }
}

function listUnmaskedStateFiles(directory: string): string[] {
  return readDirectoryNames(directory).filter((name) => UNMASKED_STATE_FILE.test(name));
}
