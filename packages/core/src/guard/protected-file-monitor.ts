// Detects changes to protected files by content digest, because git may ignore them and a script may change them.
import { join } from "node:path";
import {
  computeDigest,
  computeFingerprint,
  readText,
  isDirectory,
  logDiscardedError,
} from "@afteredit/plugin";
import * as z from "zod";
import type { HookEvent } from "../model/hook-event.ts";
import { walkFiles } from "./walk-files.ts";
import type { ProtectedFile } from "./protected-files.ts";
import { CachedState } from "../system/state-store.ts";

const stateSchema = z.object({
  digests: z.record(z.string(), z.string()),
  /** The changed paths that have not been reported to the user. */
  changed: z.array(z.string()),
  /** By session with a turn in progress: the time of its last writing tool call, in minutes since the epoch. */
  lastWriteMinutes: z.record(z.string(), z.number()),
});
type MonitorState = z.infer<typeof stateSchema>;

// Hosts do not always report the end of a session.
const OTHER_SESSION_TIMEOUT_MINUTES = 15;
const SESSION_TIMEOUT_MINUTES = 24 * 60;
const MAX_PLUGIN_ENTRIES = 300;

export class ProtectedFileMonitor {
  readonly #state: CachedState<MonitorState>;

  constructor(stateDirectory: string) {
    const initialState = { digests: {}, changed: [], lastWriteMinutes: {} };
    this.#state = new CachedState(join(stateDirectory, "protected-files-2.json"), stateSchema, initialState);
  }

  /** Whether a change found at `event` is attributed to an agent. Call it before `recordEvent`. */
  wasAgentActive({ type, session }: HookEvent): boolean {
    const minute = getCurrentMinute();
    const isActive = ([id, lastMinute]: [string, number]): boolean =>
      minute - lastMinute < (id === session ? SESSION_TIMEOUT_MINUTES : OTHER_SESSION_TIMEOUT_MINUTES);
    return type === "after-tools" || Object.entries(this.#state.value.lastWriteMinutes).some(isActive);
  }

  /** Call it for every event. At a stop, returns and clears the paths that changed while an agent was active. */
  recordEvent(event: HookEvent, protectedFiles: ProtectedFile[], vendored: string[]): string[] {
    const { type, session, writes, mayWriteAnywhere } = event;
    const mayWrite = writes.length > 0 || mayWriteAnywhere;
    if (!mayWrite && (type === "before-tool" || type === "after-tools")) return [];
    const previousState = this.#state.value;
    const minute = getCurrentMinute();
    const activeSessions = Object.entries(previousState.lastWriteMinutes).filter(
      ([, lastMinute]) => minute - lastMinute < SESSION_TIMEOUT_MINUTES,
    );
    const isAgentChange = this.wasAgentActive(event);

    const currentDigests = protectedFiles.map(
      (protectedFile) => [protectedFile.path, computeProtectedDigest(protectedFile, vendored)] as const,
    );
    const differing = currentDigests
      .filter(([path, digest]) => (previousState.digests[path] ?? digest) !== digest)
      .map(([path]) => path);
    // A write that a tool call names needs no previous digest.
    const named = writes.filter(
      ({ file }) =>
        type === "after-tools" &&
        !(file in previousState.digests) &&
        currentDigests.some(([path]) => path === file),
    );
    const changed = [
      ...new Set([
        ...previousState.changed,
        ...(isAgentChange ? differing : []),
        ...named.map(({ file }) => file),
      ]),
    ];
    const otherSessions = activeSessions.filter(([id]) => id !== session || type === "session-start");
    this.#state.value = {
      digests: Object.fromEntries(currentDigests),
      changed: type === "stop" ? [] : changed,
      lastWriteMinutes: Object.fromEntries(mayWrite ? [...otherSessions, [session, minute]] : otherSessions),
    };
    return type === "stop" ? changed : [];
  }
}

function getCurrentMinute(): number {
  return Math.floor(Date.now() / 60_000);
}

function computeProtectedDigest({ path, keys }: ProtectedFile, vendored: string[]): string {
  if (isDirectory(path)) {
    const files = [...walkFiles(path, (_, name) => !vendored.includes(name), MAX_PLUGIN_ENTRIES)];
    return computeDigest(files.map((file) => `${file}\0${computeFingerprint(file).digest}`).join("\0"));
  }
  try {
    const settings = keys && (JSON.parse(readText(path) || "{}") as Record<string, unknown>);
    if (settings) return computeDigest(JSON.stringify(keys.map((key) => settings[key])));
  } catch (error) {
    // Invalid JSON falls back to the digest of the whole file.
    logDiscardedError(error);
  }
  return computeFingerprint(path).digest;
}
