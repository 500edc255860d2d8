// Locates the agent's last edit of a TeX source in the PDF that was built from it.
import { readFileSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { gunzipSync } from "node:zlib";
import { tryOrUndefined, type FileDiff, HistoryReader, type WorkspacePaths } from "@afteredit/core";
import type { EditLocation } from "@afteredit/ui/api-types";
import { resolveDeclaredOutput, getUnavailableReason } from "./outputs.ts";
import { computeStatSignature } from "./stat-signature.ts";
import { parseSynctex, type SynctexSource, findRegions } from "./synctex.ts";

const RECENT_STEP_COUNT = 20;
const MAX_SYNCTEX_BYTES = 256 * 1024 * 1024;

let synctexCache: { signature: string; sources: SynctexSource[] } | undefined;

export function findEditLocation(workspacePaths: WorkspacePaths, path: string): EditLocation | undefined {
  const { worktreeRoot } = workspacePaths;
  const synctexPath = resolveDeclaredOutput(workspacePaths, path).replace(/\.pdf$/i, ".synctex.gz");
  if (getUnavailableReason(worktreeRoot, synctexPath) !== undefined) return undefined;
  const sources = readSynctexSources(synctexPath);
  const findSources = (file: string): SynctexSource[] =>
    sources.filter(({ name }) =>
      [dirname(synctexPath), worktreeRoot].some(
        (baseDirectory) => resolve(baseDirectory, name) === join(worktreeRoot, file),
      ),
    );

  const history = new HistoryReader(workspacePaths);
  for (const step of history.listSteps({ limit: RECENT_STEP_COUNT })) {
    const files = step.files.filter((file) => findSources(file.path).length > 0);
    for (const diff of history.diffStep({ ...step, files })) {
      // If the source is newer than the build, the SyncTeX line numbers refer to a previous version.
      if (readMtimeMs(join(worktreeRoot, diff.path)) > readMtimeMs(synctexPath)) return undefined;
      const lines = getChangedLines(diff);
      const regions = findRegions(findSources(diff.path), lines);
      if (regions.length > 0) return { step: step.step, file: diff.path, line: lines[0] ?? 1, regions };
    }
    if (files.length > 0) return undefined;
  }
  return undefined;
}

function readSynctexSources(synctexPath: string): SynctexSource[] {
  const signature = computeStatSignature(synctexPath);
  if (synctexCache?.signature === signature) return synctexCache.sources;
  // Reading can fail while a rule is writing the file.
  const text = tryOrUndefined(() =>
    gunzipSync(readFileSync(synctexPath), { maxOutputLength: MAX_SYNCTEX_BYTES }),
  );
  synctexCache = { signature, sources: parseSynctex(text?.toString() ?? "") };
  return synctexCache.sources;
}

/** Returns line numbers in the new content. A deletion is attributed to the line that follows it. */
function getChangedLines({ hunks }: FileDiff): number[] {
  const changed = new Set<number>();
  for (const { newStart, lines } of hunks) {
    let lineNumber = newStart;
    for (const line of lines) {
      if (/^[+-]/.test(line)) changed.add(lineNumber);
      if (/^[+ ]/.test(line)) lineNumber++;
    }
  }
  return [...changed];
}

function readMtimeMs(file: string): number {
  return tryOrUndefined(() => statSync(file).mtimeMs) ?? 0;
}
