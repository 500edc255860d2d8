// Calls the built runner as a worker would, in the current directory, and prints the outcomes of each run.
// Arguments: the plugin path, a cache directory, and a JSON list of `{ targets, abortAtFirst, abortAtFile }`.
import { existsSync, mkdirSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

const [plugin, cache, runs] = process.argv.slice(2);
const [check] = (await import(pathToFileURL(plugin))).default.checks;
const root = process.cwd();
mkdirSync(join(cache, "backups"), { recursive: true });
const runner = await check.start({
  tree: root,
  root,
  cache,
  backupDirectory: join(cache, "backups"),
  steps: [],
  restartOn() {},
  retire() {},
  reportTestPhase() {},
});
await runner.warm();
const results = [];
for (const { targets, abortAtFirst, abortAtFile } of JSON.parse(runs)) {
  const controller = new AbortController();
  if (abortAtFile) setInterval(() => existsSync(abortAtFile) && controller.abort(), 10);
  const outcomes = [];
  const paths = targets.map((name) => resolve(name));
  for await (const outcome of runner.run(paths, controller.signal)) {
    if (!controller.signal.aborted) outcomes.push({ ...outcome, target: basename(outcome.target) });
    if (abortAtFirst) controller.abort();
  }
  results.push(outcomes);
}
await runner.stop();
console.log(JSON.stringify(results));
process.exit(0);
