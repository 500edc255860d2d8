// The system's processes, from /proc on Linux and from `ps` on macOS and the BSDs.
import { execFile, spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { promisify } from "node:util";
import { tryOrUndefined } from "./try-or-undefined.ts";

export interface ProcessInfo {
  pid: number;
  parentPid: number;
  /** The resident set size in bytes. */
  memoryBytes: number;
  /** The requested process tag that is in the environment of the process, if any. */
  processTag?: string;
}

// `e` adds the environment to the command line.
const PS_ARGS = ["axeww", ...["pid", "ppid", "rss", "stat", "command"].flatMap((name) => ["-o", `${name}=`])];
const PS_OPTIONS = { env: {}, encoding: "latin1", maxBuffer: Infinity } as const;

/** Excludes zombie processes. Not supported on Windows. */
export function listProcesses(processTags: string[]): ProcessInfo[] {
  return process.platform === "linux"
    ? listProcPids().flatMap((pid) => readProcEntry(pid, processTags))
    : listProcessesWithPs(processTags);
}

/** Like `listProcesses`, but does not block the event loop. */
export async function listProcessesAsync(processTags: string[]): Promise<ProcessInfo[]> {
  if (process.platform !== "linux")
    return parsePsOutput((await promisify(execFile)("/bin/ps", PS_ARGS, PS_OPTIONS)).stdout, processTags);
  const processes: ProcessInfo[] = [];
  for (const pid of listProcPids()) {
    processes.push(...readProcEntry(pid, processTags));
    await setImmediate();
  }
  return processes;
}

export function listProcessesWithPs(processTags: string[]): ProcessInfo[] {
  const ps = spawnSync("/bin/ps", PS_ARGS, PS_OPTIONS);
  if (ps.error) throw ps.error;
  return parsePsOutput(ps.stdout, processTags).filter(({ pid }) => pid !== ps.pid);
}

export function isProcessAlive(pid: number): boolean {
  return pid > 0 && tryOrUndefined(() => process.kill(pid, 0)) === true;
}

/** Returns the process `pid`, the processes that have `processTag`, and all their descendants. */
export function getProcessTree(
  processes: ProcessInfo[],
  pid: number | undefined,
  processTag: string,
): Set<ProcessInfo> {
  const processTree = new Set(
    processes.filter((candidate) => candidate.processTag === processTag || candidate.pid === pid),
  );
  for (const member of processTree)
    for (const candidate of processes) if (candidate.parentPid === member.pid) processTree.add(candidate);
  return processTree;
}

function listProcPids(): string[] {
  return readdirSync("/proc").filter((name) => /^\d+$/.test(name));
}

/** Ignores read errors: the process may have exited, or belong to another user. */
function readProcEntry(pid: string, processTags: string[]): ProcessInfo[] {
  const status = tryOrUndefined(() => readFileSync(`/proc/${pid}/status`, "latin1")) ?? "";
  const getField = (name: string): string | undefined =>
    new RegExp(`^${name}:\\s+(\\w+)`, "m").exec(status)?.[1];
  const parentPid = getField("PPid");
  if (parentPid === undefined || getField("State") === "Z") return [];
  const environment = tryOrUndefined(() => readFileSync(`/proc/${pid}/environ`));
  const processTag = processTags.find((tag) => environment?.includes(tag));
  return [
    {
      pid: Number(pid),
      parentPid: Number(parentPid),
      memoryBytes: Number(getField("VmRSS") ?? 0) * 1024,
      processTag,
    },
  ];
}

function parsePsOutput(text: string, processTags: string[]): ProcessInfo[] {
  return [...text.matchAll(/^ *(\d+) +(\d+) +(\d+) +([^Z ].*)/gm)].map(
    ([, pid, parentPid, kilobytes, rest = ""]): ProcessInfo => ({
      pid: Number(pid),
      parentPid: Number(parentPid),
      memoryBytes: Number(kilobytes) * 1024,
      processTag: processTags.find((tag) => rest.includes(`=${tag}`)),
    }),
  );
}
