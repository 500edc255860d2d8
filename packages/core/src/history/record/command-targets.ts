// The paths that the shell commands of a tool call may change, as far as their text shows.
import { basename, dirname, join } from "node:path";
import { isInside, isDirectory } from "@afteredit/plugin";
import { toWorktreePath } from "../../system/globs.ts";
import { UNKNOWN } from "../../guard/access.ts";
import { collectAccesses } from "../../guard/collect-accesses.ts";
import { resolveRealPath } from "../../system/paths.ts";
import type { HookCall } from "../../model/middleware.ts";
import type { HistoryTransaction } from "../transaction.ts";
import { isIgnored } from "./ignored-index.ts";

export interface CommandTargets {
  /** Tree paths of the files and directories that may be deleted or moved. */
  removed: string[];
  /** Tree paths of those that may be written to. */
  overwritten: string[];
  /** Absolute paths outside the work tree that may be moved into it. */
  externalSources: string[];
  /** A command may delete any git-ignored file. */
  removesIgnored: boolean;
  /** A command creates copies that keep the modification time of their source. */
  preservesTimes: boolean;
}

// A false match only causes an unnecessary backup.
const STASHES_IGNORED = /\bgit\b[^\n;&|]*\sstash\b[^\n;&|]*\s(-[a-z]*a|--all)/;
const ARCHIVER = /(^|[\s;&|(])(tar|unzip|7z)\s/;
const COPIER = /(^|[\s;&|(])(cp|rsync|scp|curl|wget|gzip|gunzip)\s/;

export function findCommandTargets(
  { worktreeRoot, historyIndex, toTreePath }: HistoryTransaction,
  { event, env }: HookCall,
): CommandTargets {
  const text = event.calls.map(({ command }) => command ?? "").join("\n");
  const vendored = historyIndex.lastScan?.scope.vendored ?? [];
  const isRelevant = (file: string): boolean => isIgnored(historyIndex, toWorktreePath(worktreeRoot, file));
  const { stated, parsed, effects } = collectAccesses(event, { cwd: event.cwd, env, vendored, isRelevant });
  const getFiles = (how: "remove" | "write" | "pass", accesses = parsed): string[] => {
    const files = accesses.flatMap((access) => (access.kind === how && "file" in access ? access.file : []));
    return [...new Set(files)]
      .filter((file) => !file.includes(UNKNOWN))
      .map((file) => join(resolveRealPath(dirname(file)), basename(file)));
  };
  const toPaths = (files: string[]): string[] => files.flatMap((file) => toTreePath(file) ?? []);

  const removed = getFiles("remove");
  const written = toPaths(getFiles("write", [...stated, ...parsed]));
  // An unknown program, such as sqlite3, may write to a file that it is given.
  const passed = getFiles("pass").filter(
    (file) => isRelevant(file) && (ARCHIVER.test(text) || !isDirectory(file)),
  );
  const externalSources = written.length > 0 ? removed.filter((file) => !isInside(worktreeRoot, file)) : [];
  return {
    removed: toPaths(removed),
    overwritten: [...written, ...toPaths(passed)],
    externalSources,
    removesIgnored:
      STASHES_IGNORED.test(text) ||
      effects.gitDeletions.some(({ cleanOptions }) => cleanOptions?.some((option) => /^-x$/i.test(option))),
    preservesTimes:
      (ARCHIVER.test(text) || COPIER.test(text)) &&
      externalSources.length === 0 &&
      !text.includes("--remove-source-files"),
  };
}
