import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { runProcess } from "../../../packages/core/src/system/run-process.ts";
import { createScratchProject } from "../../../test/support/project.ts";
import { getPluginPath } from "../../../test/support/repo.ts";
import { loadCheck } from "../../../test/support/step-runner.ts";

/** A committed project that enables only pytest. `replyTimeoutSeconds` is the config's `budget`. */
export function createProject(files, replyTimeoutSeconds = 100) {
  const config = { plugins: [getPluginPath("pytest")], budget: replyTimeoutSeconds };
  return createScratchProject(
    { "afteredit.json": JSON.stringify(config), "pytest.ini": "[pytest]\n", ...files },
    { toolchain: null },
  );
}

/** The lines of a log file that tests write beside the project. */
export function readLog(scratch, name = "log") {
  const file = join(scratch.base, name);
  return existsSync(file) ? readFileSync(file, "utf8").split("\n").slice(0, -1) : [];
}

export function createStep(directory, commandLine, overrides = {}) {
  const [executable, ...args] = commandLine.split(" ");
  return { source: "Makefile", program: "pytest", executable, args, wrappers: [], directory, ...overrides };
}

/** Starts the built runner in this process, without the core, for tests that control its signal or its steps. */
export async function startRunner(scratch, steps = []) {
  const check = await loadCheck("pytest");
  const [cache, backupDirectory] = ["cache", "backups"].map((name) => join(scratch.base, name));
  for (const directory of [cache, backupDirectory]) mkdirSync(directory, { recursive: true });
  const { root, env } = scratch;
  // In a worker, `process.env` is the project's environment.
  vi.stubEnv("PATH", env.PATH);
  const phases = [];
  const runner = await check.start({
    tree: root,
    root,
    cache,
    backupDirectory,
    steps,
    env,
    exec: (command, options = {}) =>
      runProcess(command, { cwd: root, ...options, env: { ...env, ...options.env } }),
    reportTestPhase: (phase) => phases.push(phase),
    restartOn() {},
    retire() {},
  });
  onTestFinished(() => runner.stop());
  const runFiles = async (files, signal = new AbortController().signal) => {
    const outcomes = [];
    const targets = files.map((file) => scratch.path(file));
    for await (const outcome of runner.run(targets, signal)) outcomes.push(outcome);
    return outcomes;
  };
  return { runner, runFiles, phases, backupDirectory };
}
