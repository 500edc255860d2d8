// Compares the time per edit of afteredit and its peer hooks. docs/benchmarks.md describes the usage and the
// method.
import { existsSync, readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename, join, parse, resolve } from "node:path";
import { computeMedian } from "./median.ts";
import { runBenchmark } from "./run-benchmark.ts";
import { downloadProject, PROJECTS } from "./real/projects.ts";

const SCENARIOS = readdirSync(join(import.meta.dirname, "scenarios")).map((file) => parse(file).name);
const OVERHEADS = ["idle", "scale", "history"];

/** A scenario module exports either a sample scenario or a function that takes a real project's directory. */
async function* loadScenarios(name, path) {
  const { default: scenario } = await import(`./scenarios/${name}.ts`);
  if (typeof scenario !== "function") return yield [name, scenario];
  if (path !== undefined) return yield [`${name} on ${basename(path)}`, scenario(path)];
  const projects = PROJECTS.filter(({ plugin }) => plugin === name);
  if (projects.length === 0)
    console.log(`NOT MEASURED: ${name} has no default project. Give one as ${name}=PATH.`);
  for (const project of projects)
    yield [`${name} on ${project.name}`, scenario(await downloadProject(project))];
}

/** `target` is the required speed-up factor, or `{ plus }`: the number of ms by which afteredit may be slower. */
function createRow({ name, times, firstEditMs: first }, aftereditSubject, target) {
  const kinds = Object.keys(times);
  const row = Object.fromEntries(kinds.map((kind) => [kind, Math.round(computeMedian(times[kind]))]));
  Object.assign(row, {
    slowest: Math.round(Math.max(...Object.values(times).flat())),
    first: Math.round(first),
  });
  if (name === aftereditSubject.name) return row;
  const getAftereditMedian = (kind) => computeMedian(aftereditSubject.times[kind]);
  const verdicts = kinds.map((kind) =>
    getAftereditMedian(kind) <= (target?.plus ? row[kind] + target.plus : row[kind] / target)
      ? "met"
      : "MISSED",
  );
  return {
    ...row,
    ratios: kinds.map((kind) => (row[kind] / getAftereditMedian(kind)).toFixed(1)).join(", "),
    ...(target && { target: `${target.plus ? `+${target.plus} ms` : target}: ${verdicts.join(", ")}` }),
  };
}

const requested = (process.argv.length > 2 ? process.argv.slice(2) : [...SCENARIOS, ...OVERHEADS]).map(
  (argument) => {
    const [name, pathArgument] = argument.split(/=(.*)/s);
    // npm runs a script in the package's directory. INIT_CWD is the caller's.
    const path = pathArgument && resolve(process.env.INIT_CWD ?? ".", pathArgument);
    const names = [...SCENARIOS, ...OVERHEADS];
    if (names.includes(name) && (path === undefined || existsSync(path))) return { name, path };
    console.error(
      `Invalid argument "${argument}": expected NAME or NAME=DIRECTORY. The names are: ${names.join(", ")}.`,
    );
    process.exit(2);
  },
);

console.log(`Node ${process.version}, ${availableParallelism()} cores. Times are in ms.`);
for (const { name, path } of requested) {
  if (OVERHEADS.includes(name)) await (await import(`./overhead/${name}.ts`)).default();
  else {
    for await (const [title, scenario] of loadScenarios(name, path)) {
      const [aftereditSubject, ...peers] = await runBenchmark(scenario);
      const rows = [aftereditSubject, ...peers].map((subject) => [
        subject.name,
        createRow(subject, aftereditSubject, scenario.target?.[subject.name]),
      ]);
      console.log(
        `${title} (${scenario.plugins?.join(", ") ?? "sample"}): medians of ${aftereditSubject.times.passing.length}`,
      );
      console.table(Object.fromEntries(rows));
    }
  }
}
