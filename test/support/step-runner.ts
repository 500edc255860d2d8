// Starts a built check in this process with given steps, to compare it with the tool's own command line.
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, onTestFinished } from "vitest";
import { getPluginPath } from "./repo.ts";

const { signal } = new AbortController();

/** `command` is split at spaces. `directory` is relative to the project. */
export function createStep(scratch, command: string, { directory = ".", fileFilter = undefined } = {}) {
  const [program, ...args] = command.split(" ");
  const source = 'script "test"';
  return {
    source,
    program,
    executable: program,
    args,
    wrappers: [],
    directory: join(scratch.root, directory),
    fileFilter,
  };
}

export async function loadCheck(checkId: string) {
  const { default: plugin } = await import(getPluginPath(checkId.split("/")[0]));
  return plugin.checks.find(({ id }) => id === checkId);
}

export async function startRunner(scratch, checkId: string, steps) {
  const check = await loadCheck(checkId);
  const projectPaths = { tree: scratch.root, root: scratch.root };
  if (steps.length > 0) check.invocation.validate(steps, projectPaths);
  const exec = ([program, ...args], { cwd = scratch.root, env, input = "" } = {}) =>
    execa(program, args, {
      cwd,
      input,
      env: { ...scratch.env, ...env },
      reject: false,
      stripFinalNewline: false,
    });
  const cache = mkdtempSync(join(scratch.base, "cache-"));
  const runner = await check.start({
    ...projectPaths,
    cache,
    steps,
    env: scratch.env,
    exec,
    restartOn() {},
    retire() {},
  });
  onTestFinished(() => runner.stop?.());
  return runner;
}

/** The result of `format` for each of `files`, by path. */
export async function formatFiles(scratch, checkId: string, steps, files: string[]) {
  const runner = await startRunner(scratch, checkId, steps);
  const results = {};
  for (const file of files)
    results[file] = await runner.format(scratch.path(file), scratch.read(file), signal, "utf8");
  return results;
}

/**
 * Asserts that the check rewrites exactly those of `files` that `command` rewrites, to the same bytes, and skips the
 * others. Each of `files` must be unformatted. Returns the paths of the rewritten files, and restores their content.
 */
export async function compareFormatter(scratch, checkId: string, steps, files: string[], command: string[]) {
  const originals = Object.fromEntries(files.map((file) => [file, scratch.read(file)]));
  const results = await formatFiles(scratch, checkId, steps, files);
  const { exitCode, stderr } = await scratch.run(command, { cwd: steps[0]?.directory });
  expect(exitCode, stderr).toBe(0);
  const rewritten = files.filter((file) => scratch.read(file) !== originals[file]);
  const getExpected = (file) =>
    rewritten.includes(file) ? { text: scratch.read(file) } : { skipped: expect.any(String) };
  expect(results, command.join(" ")).toEqual(
    Object.fromEntries(files.map((file) => [file, getExpected(file)])),
  );
  scratch.write(originals);
  return rewritten;
}

/** Selects and runs the targets for a change to each of `files`. Returns the skipped files and the findings. */
export async function checkFiles(scratch, checkId: string, steps, files: string[]) {
  const runner = await startRunner(scratch, checkId, steps);
  const changes = files.map((file) => ({
    file: scratch.path(file),
    deleted: false,
    owned: true,
    config: false,
  }));
  const selections = await runner.select(changes);
  const targets = new Set(selections.flatMap((selection) => selection.targets.map(({ name }) => name)));
  const outcomes = [];
  for await (const outcome of await runner.run([...targets], signal)) outcomes.push(outcome);
  const skippedPaths = [...selections, ...outcomes].flatMap(({ file, target, skipped }) =>
    skipped ? (file ?? target) : [],
  );
  return {
    skipped: files.filter((file) => skippedPaths.includes(scratch.path(file))),
    findings: outcomes.flatMap(({ findings }) => findings),
  };
}

/** Returns a function that validates a step of `command`, for `expect(...).toThrow`. */
export async function createValidator(scratch, checkId: string) {
  const { invocation } = await loadCheck(checkId);
  return (...commands: string[]) =>
    () =>
      invocation.validate(
        commands.map((command) => createStep(scratch, command)),
        { tree: scratch.root, root: scratch.root },
      );
}
