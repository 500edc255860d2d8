// Calls a built runner as a worker would, in the current directory, and writes each step's outcomes to
// outcomes.json.
import { appendFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { execa } from "execa";

const [plugin, id, cache, steps] = process.argv.slice(2);
const check = (await import(pathToFileURL(plugin))).default.checks.find((candidate) => candidate.id === id);
const root = process.cwd();
const projectPaths = { tree: root, root };
Object.assign(process.env, check.env?.(projectPaths));
mkdirSync(cache, { recursive: true });
const exec = ([program, ...args], { cwd, env, input = "" } = {}) =>
  execa(program, args, { cwd, env, input, reject: false, stripFinalNewline: false });
let retired = false;
const retire = () => (retired = true);
const backupDirectory = `${cache}-backups`;
mkdirSync(backupDirectory, { recursive: true });
// One JSON line for each report, for the tests that assert on them.
const reportTestPhase = (phase) => appendFileSync(`${cache}-phases.jsonl`, `${JSON.stringify(phase)}\n`);
const runner = await check.start({
  ...projectPaths,
  cache,
  backupDirectory,
  reportTestPhase,
  steps: [],
  env: process.env,
  exec,
  isGuarded: async () => false,
  restartOn() {},
  retire,
});

async function cancelAfterFirst(targets) {
  const controller = new AbortController();
  try {
    for await (const outcome of await runner.run(targets, controller.signal)) controller.abort(outcome);
  } catch (error) {
    if (!controller.signal.aborted) throw error;
  }
  return { retired };
}

const results = [];
for (const { write = {}, run = [], names = [], lintText, reuse, cancel, restMs } of JSON.parse(steps)) {
  if (restMs) await sleep(restMs);
  for (const [file, text] of Object.entries(write)) {
    mkdirSync(dirname(file), { recursive: true });
    if (text === null) rmSync(file);
    else writeFileSync(file, text);
  }
  const { signal } = new AbortController();
  const outcomes = [];
  if (lintText) outcomes.push(await runner.lintText(resolve(lintText[0]), lintText[1], signal));
  else if (cancel) outcomes.push(await cancelAfterFirst(cancel.map((file) => resolve(file))));
  else {
    const targets = [...run.map((file) => resolve(file)), ...names];
    const changes = Object.entries(write).map(([file, text]) => ({
      file: resolve(file),
      deleted: text === null,
    }));
    if (reuse) await runner.select(reuse === "unannounced" ? [] : changes);
    for await (const outcome of await runner.run(targets, signal, new Set(reuse ? targets : [])))
      outcomes.push(outcome);
    outcomes.sort((a, b) => targets.indexOf(a.target) - targets.indexOf(b.target));
  }
  results.push(outcomes);
}
await runner.stop?.();
writeFileSync(resolve(cache, "outcomes.json"), JSON.stringify(results).replaceAll(`${root}/`, ""));
process.exit(0);
