// Mutates real projects, and compares afteredit's verdict with the full suite's. docs/benchmarks.md describes the
// method.
import { statSync } from "node:fs";
import { basename, resolve } from "node:path";
import { parseArgs } from "node:util";
import { compareSelections, activeCopies, runFullSuites } from "./measure.ts";
import { downloadProject, PROJECTS } from "../real/projects.ts";
import { formatTable } from "./tables.ts";
import { countOutcomes } from "./outcomes.ts";
import { dotnet } from "./tools/dotnet.ts";
import { go } from "./tools/go.ts";
import { jest, vitest } from "./tools/node.ts";
import { pytest } from "./tools/pytest.ts";

const TOOLS = [jest, vitest, pytest, go, dotnet];
const NAMES = TOOLS.map(({ name }) => name);
const USAGE = `Usage: npm run bench:recall -- [PLUGIN | PLUGIN=PATH]... [--faults N[,N]...] [--seed N] [--limit SECONDS] [--suites-only] [--resume]`;

function resolveProjects(argument) {
  const [plugin, path] = argument.split(/=(.*)/s);
  if (!NAMES.includes(plugin))
    throw new Error(`Unknown plugin "${plugin}": expected one of ${NAMES.join(", ")}.\n${USAGE}`);
  if (path === undefined) return PROJECTS.filter((project) => project.plugin === plugin);
  // npm runs a script in the package's directory. INIT_CWD is the caller's.
  const directory = resolve(process.env.INIT_CWD ?? ".", path);
  if (!path || !statSync(directory, { throwIfNoEntry: false })?.isDirectory())
    throw new Error(`The path in "${argument}" is not a directory.`);
  return [{ plugin, name: basename(directory), directory }];
}

/** A single number in `--faults` is divided among `projects`. A list has one number per project. */
function getMutationCounts(projects, faultsOption) {
  const counts = faultsOption.split(",").map(Number);
  if (counts.length === 1) return projects.map(() => Math.ceil(counts[0] / projects.length));
  if (counts.length === projects.length) return counts;
  throw new Error(`--faults has ${counts.length} numbers for ${projects.length} projects.`);
}

async function main() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      faults: { type: "string", default: "100" },
      seed: { type: "string", default: "1" },
      limit: { type: "string", default: "60" },
      resume: { type: "boolean" },
      "suites-only": { type: "boolean" },
    },
  });
  if (!/^[1-9]\d*(,[1-9]\d*)*$/.test(values.faults))
    throw new Error(`--faults must be a list of positive integers, received "${values.faults}".\n${USAGE}`);
  if (!(values.limit > 0))
    throw new Error(`--limit must be a positive number of seconds, received "${values.limit}".\n${USAGE}`);
  const requested = positionals.length > 0 ? positionals : NAMES;
  const projects = requested.flatMap(resolveProjects);
  for (const tool of TOOLS.filter(({ name }) =>
    requested.some((argument) => argument.split("=")[0] === name),
  )) {
    const toolProjects = projects.filter(({ plugin }) => plugin === tool.name);
    if (toolProjects.length === 0)
      console.log(`NOT MEASURED: ${tool.name} has no default project. Give one as ${tool.name}=PATH.\n`);
    const rows = [];
    for (const [index, count] of getMutationCounts(toolProjects, values.faults).entries()) {
      const project = toolProjects[index];
      project.directory ??= await downloadProject(project);
      const full = await runFullSuites(project, tool, {
        seed: values.seed,
        count,
        limit: Number(values.limit),
      });
      if (!values["suites-only"]) rows.push(...(await compareSelections(project, tool, full, values.resume)));
    }
    if (rows.length === 0) continue;
    console.log(`${formatTable(tool.name, rows)}\n`);
    const { missed, falseAlarms } = countOutcomes(rows.map((row) => row.afteredit));
    if (missed + falseAlarms > 0) process.exitCode = 1;
  }
}

for (const signal of ["SIGINT", "SIGTERM"])
  process.once(signal, () =>
    Promise.allSettled([...activeCopies].map((copy) => copy.remove())).then(() => process.exit(130)),
  );

await main().catch((error) => {
  console.error(error.message);
  process.exitCode = 2;
});
