// Masks the reports and logs that a tool leaves in its runner's cache directory, such as pytest's list of test ids.
import { lstatSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { isStatSignatureReliable } from "@afteredit/plugin";
import { tryOrUndefined } from "../system/try-or-undefined.ts";
import { readSmallFile } from "../worktree/small-file.ts";
import { getCheckKey } from "../runners/check-key.ts";
import { computeShortHash, getStateDirectory } from "../system/paths.ts";
import { walkFiles } from "./walk-files.ts";
import type { Masker } from "./masker.ts";

const MAX_ENTRY_COUNT = 3000;
const REPORT_EXTENSIONS = new Set([".log", ".jsonl", ".trx", ".tap"]);

/** Rewrites the reports modified since `startTimeMs`. Compiled code stays unchanged: masking it would alter results. */
export function maskCachedReports(
  { worktreeRoot, check, root }: { worktreeRoot: string; check: string; root: string },
  startTimeMs: number,
  mask: Masker,
): void {
  const cacheDirectory = join(
    getStateDirectory(worktreeRoot),
    "cache",
    computeShortHash(getCheckKey(check, root)),
  );
  const cacheFiles = [...walkFiles(cacheDirectory, () => true, MAX_ENTRY_COUNT)];
  const reports = cacheFiles.filter((file) => extname(file) === "" || REPORT_EXTENSIONS.has(extname(file)));
  for (const file of reports)
    tryOrUndefined(() => {
      const stats = lstatSync(file);
      if (!stats.isFile() || isStatSignatureReliable(stats.mtimeMs, startTimeMs)) return;
      const text = readSmallFile(file)?.toString() ?? "";
      if (extname(file) === "" && tryOrUndefined(() => JSON.parse(text) as unknown) === undefined) return;
      const maskedText = mask(text);
      if (maskedText !== text) writeFileSync(file, maskedText);
    });
}
