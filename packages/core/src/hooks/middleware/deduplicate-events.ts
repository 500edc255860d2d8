// Handles a hook only once if two settings files both fire it. The records are on disk, because each hook call may
// be a separate process.
import { randomUUID } from "node:crypto";
import { appendFileSync, mkdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { computeDigest, readDirectoryNames, readText, logDiscardedError } from "@afteredit/plugin";
import type { HookEvent, HookReply } from "../../model/hook-event.ts";
import { parseJsonLines } from "../../system/json-lines.ts";
import { isProcessAlive } from "../../system/process-table.ts";
import { MAX_WAIT_MS } from "../hook-context.ts";

/** Records the start of a hook call or, if `denial` is set, its completion. */
interface CallRecord {
  id: string;
  source?: string;
  pid?: number;
  denial?: string | null;
}

const RECORD_TTL_MS = 60 * 60 * 1000;
const POLL_INTERVAL_MS = 10;

/**
 * Calls `next` unless `event` is a duplicate. Equal events can legitimately repeat, so neither content nor time
 * identifies a duplicate: the nth equal event from one source is a duplicate if another source has already sent
 * its nth. A duplicate gets an empty reply, or the original's denial.
 */
export async function deduplicateEvent(
  stateDirectory: string,
  event: HookEvent,
  next: () => Promise<HookReply>,
): Promise<HookReply> {
  if (event.source === undefined) return next();
  const directory = join(stateDirectory, "arrivals");
  const file = join(directory, computeEventKey(event));
  const currentRecord: CallRecord = { id: randomUUID(), source: event.source, pid: process.pid };
  if (event.type === "prompt") deleteExpiredRecords(directory);
  const originalRecord = appendRecord(directory, file, currentRecord)
    ? findOriginalRecord(currentRecord, readRecords(file))
    : undefined;
  if (event.type !== "before-tool") return originalRecord ? {} : next();

  const denial = originalRecord && (await waitForDenial(originalRecord, file));
  if (denial !== undefined) return denial === null ? {} : { permission: "deny", toAgent: denial };
  const reply = await next();
  appendRecord(directory, file, {
    id: currentRecord.id,
    denial: reply.permission === "deny" ? (reply.toAgent ?? "") : null,
  });
  return reply;
}

/** Omits the tool name, which a host may spell differently for each settings file. */
function computeEventKey({
  type,
  session,
  agent,
  prompt,
  eventId,
  text,
  calls,
  writes,
  isMidBatch,
}: HookEvent): string {
  const tools = calls.map(({ id, command, reads, changes, search }) => [id, command, reads, changes, search]);
  return computeDigest(
    JSON.stringify([type, session, agent, prompt, eventId, text, tools, writes, isMidBatch]),
  );
}

function findOriginalRecord(currentRecord: CallRecord, records: CallRecord[]): CallRecord | undefined {
  const earlierRecords = records.slice(
    0,
    Math.max(
      0,
      records.findIndex(({ id }) => id === currentRecord.id),
    ),
  );
  const filterBySource = (expectedSource: string | undefined): CallRecord[] =>
    earlierRecords.filter(({ source }) => source === expectedSource);
  const occurrenceIndex = filterBySource(currentRecord.source).length;
  return earlierRecords.find(
    (record) => record.source !== undefined && filterBySource(record.source)[occurrenceIndex] === record,
  );
}

/**
 * Returns the original call's denial reason, null if it did not deny the tool, or undefined if it died or timed
 * out.
 */
async function waitForDenial({ id, pid = 0 }: CallRecord, file: string): Promise<string | null | undefined> {
  for (const deadline = Date.now() + MAX_WAIT_MS; Date.now() < deadline; await sleep(POLL_INTERVAL_MS)) {
    const wasAlive = isProcessAlive(pid);
    const completionRecord = readRecords(file).find(
      (record) => record.id === id && record.denial !== undefined,
    );
    if (completionRecord || !wasAlive) return completionRecord?.denial;
  }
  return undefined;
}

/** Returns false if the record cannot be written. Duplicates are then handled twice. */
function appendRecord(directory: string, file: string, record: CallRecord): boolean {
  try {
    mkdirSync(directory, { recursive: true, mode: 0o700 });
    appendFileSync(file, `${JSON.stringify(record)}\n`, { mode: 0o600 });
    return true;
  } catch (error) {
    logDiscardedError(error);
    return false;
  }
}

function readRecords(file: string): CallRecord[] {
  return parseJsonLines(readText(file));
}

function deleteExpiredRecords(directory: string): void {
  try {
    for (const name of readDirectoryNames(directory))
      if (Date.now() - statSync(join(directory, name)).mtimeMs > RECORD_TTL_MS) rmSync(join(directory, name));
  } catch (error) {
    // Another hook call is deleting the same files.
    logDiscardedError(error);
  }
}
