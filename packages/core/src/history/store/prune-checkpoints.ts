import { rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { setImmediate as yieldToEventLoop } from "node:timers/promises";
import { readDirectoryNames } from "@afteredit/plugin";
import type { HistoryTransaction } from "../transaction.ts";
import { isSaved, type Step } from "./step.ts";

const HOUR_MS = 60 * 60 * 1000;
const DAY_MS = 24 * HOUR_MS;
const MAX_STORE_BYTES = 1024 ** 3;
const YIELD_INTERVAL = 100;

/**
 * At most once an hour, deletes the steps that are older than `settings.days` or exceed `maxBytes`, and all
 * unreferenced objects.
 */
export async function pruneCheckpoints(
  { historyIndex, store, settings }: HistoryTransaction,
  maxBytes = MAX_STORE_BYTES,
): Promise<void> {
  const now = Date.now();
  if (Math.abs(now - (historyIndex.counters.get("swept") ?? 0)) < HOUR_MS) return;
  historyIndex.counters.set("swept", now);
  for (const [id, { at }] of historyIndex.stepsAwaitingVerdict)
    if (now - at > DAY_MS) historyIndex.stepsAwaitingVerdict.delete(id);
  for (const [session, at] of historyIndex.preToolEventTimes)
    if (now - at > DAY_MS) historyIndex.preToolEventTimes.delete(session);

  const referencedIds = new Set<string>();
  const getFileSize = (file: string): number => statSync(file, { throwIfNoEntry: false })?.size ?? 0;
  let totalBytes = 0;
  let isExpired = false;
  for (const [index, number] of store.listStepNumbers().reverse().entries()) {
    if (index % YIELD_INTERVAL === 0) await yieldToEventLoop();
    const step: Step | undefined = isExpired ? undefined : store.readStep(number);
    const ids = [
      ...(step?.objects ?? []),
      ...listBlobIds(step?.files.flatMap(({ before, after }) => [before, after])),
    ];
    totalBytes += getFileSize(store.getReplyFile(number));
    for (const id of new Set(ids))
      if (!referencedIds.has(id)) totalBytes += getFileSize(store.objects.getObjectPath(id));
    // The last step is always kept, so that step numbers are never reused.
    isExpired ||=
      index > 0 &&
      (totalBytes > maxBytes || (!!step && now - Date.parse(step.time) > settings.days * DAY_MS));
    if (isExpired) store.removeStep(number);
    else for (const id of ids) referencedIds.add(id);
  }

  const changes = [...historyIndex.running.values(), ...historyIndex.ended.values()].flatMap(
    (pendingStep) => pendingStep.changes,
  );
  const indexedVersions = [
    ...[...historyIndex.files.values()].flatMap(({ version, unclaimed }) => [
      version,
      unclaimed?.before ?? null,
    ]),
    ...changes.flatMap(({ before, after }) => [before, after]),
  ];
  for (const id of listBlobIds(indexedVersions)) referencedIds.add(id);
  for (const prefix of readDirectoryNames(store.objects.directory).filter((name) => name.length === 2)) {
    await yieldToEventLoop();
    for (const rest of readDirectoryNames(join(store.objects.directory, prefix)))
      if (!referencedIds.has(prefix + rest))
        rmSync(store.objects.getObjectPath(prefix + rest), { force: true });
  }
}

function listBlobIds(versions: (object | null)[] = []): string[] {
  return versions.filter(isSaved).map(({ blob }) => blob);
}
