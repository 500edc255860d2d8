// The result of a suite run is `{ failed, hung, units }`. A unit is a selectable test file, package or class.
import { existsSync, readFileSync, rmSync } from "node:fs";
import { basename } from "node:path";
import { execa } from "execa";
import { signalProcessGroup } from "../../real/project-copy.ts";

/** Runs a command in a new process group, and kills the group after `timeoutSeconds`. */
export async function runWithTimeout(copy, timeoutSeconds, [program, ...args], env = {}) {
  const options = { cwd: copy.root, env: { ...copy.env, ...env }, extendEnv: false, stdin: "ignore" };
  const child = execa(program, args, { ...options, reject: false, detached: true });
  let hung = false;
  if (child.pid) copy.processGroupIds.add(child.pid);
  const timer = setTimeout(() => (hung = signalProcessGroup(child.pid, "SIGKILL")), timeoutSeconds * 1000);
  const { exitCode, stdout = "", stderr = "", code } = await child;
  if (!signalProcessGroup(child.pid, 0)) copy.processGroupIds.delete(child.pid);
  clearTimeout(timer);
  if (code === "ENOENT") throw new Error(`${program} is not installed.`);
  return { stdout, exitResult: { failed: exitCode !== 0, hung, output: (stdout + stderr).slice(-2000) } };
}

/** Reads the report `file` and deletes it, so that a later run cannot read a stale report. */
export function consumeReport(file) {
  const text = existsSync(file) ? readFileSync(file, "utf8") : "";
  rmSync(file, { force: true });
  return text;
}

/** Aggregates `[unit name, test count, failed]` entries by unit. */
export function aggregateUnits(entries) {
  const units = {};
  for (const [name, tests, failed] of entries) {
    units[name] ??= { tests: 0, failed: false };
    units[name].tests += tests;
    units[name].failed ||= failed;
  }
  return units;
}

/** Selects the units whose name contains the stem of `file`, as `jest --testPathPatterns` or `pytest -k` would. */
export function selectUnitsByName(file, units) {
  const stem = basename(file).replace(/(?<=.)\..*/, "");
  return Object.keys(units).filter((name) => name.toLowerCase().includes(stem.toLowerCase()));
}
