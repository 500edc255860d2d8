// Lists a scratch project's processes from /proc. Deliberately shares no code with the product's process listing.
import { readdirSync, readFileSync } from "node:fs";

const KB_PER_MB = 1024;

function readProcFile(pid, name) {
  try {
    return readFileSync(`/proc/${pid}/${name}`, "utf8");
  } catch {
    return "";
  }
}

/** Returns every process whose HOME is that of `scratch`. `rss` and `peak` are in MB. */
export function listScratchProcesses(scratch) {
  return readdirSync("/proc")
    .filter((pid) => /^\d+$/.test(pid) && readProcFile(pid, "environ").includes(`HOME=${scratch.env.HOME}\0`))
    .map((pid) => {
      const status = readProcFile(pid, "status");
      const getSizeMb = (name) => Number(new RegExp(`${name}:\\s+(\\d+)`).exec(status)?.[1] ?? 0) / KB_PER_MB;
      const command = readProcFile(pid, "cmdline").replaceAll("\0", " ");
      return {
        pid: Number(pid),
        role: getProcessRole(command),
        command,
        rss: getSizeMb("VmRSS"),
        peak: getSizeMb("VmHWM"),
      };
    });
}

function getProcessRole(command) {
  if (/^\S*node (--\S+ )*\S*server\.cjs /.test(command)) return "server";
  if (/^\S*node \S*worker\.mjs \{/.test(command)) return "worker";
  return /^\S*node \S*afteredit\.cjs hook/.test(command) ? "client" : "other";
}

/** Returns whether the process `pid` still existed. */
export function sendSignal(pid, name = "SIGKILL") {
  try {
    return process.kill(pid, name);
  } catch {
    return false;
  }
}
