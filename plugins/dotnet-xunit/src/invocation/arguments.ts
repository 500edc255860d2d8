import { resolve } from "node:path";
import { parseArgs } from "node:util";

/** The arguments of one `dotnet test` that affect which tests run and how. Paths are absolute. */
export interface DotnetTestArguments {
  /** A project, a solution, or a directory that contains one. */
  path: string;
  /** MSBuild properties as `name=value`, including `Configuration`. */
  properties: string[];
  environment: Record<string, string>;
  filter?: string;
  framework?: string;
  settings?: string;
}

const [TEXT, FLAG] = [{ type: "string" }, { type: "boolean" }] as const;
const OPTIONS = {
  project: TEXT,
  solution: TEXT,
  filter: TEXT,
  configuration: { ...TEXT, short: "c" },
  framework: { ...TEXT, short: "f" },
  settings: { ...TEXT, short: "s" },
  property: { ...TEXT, short: "p", multiple: true },
  environment: { ...TEXT, short: "e", multiple: true },
  // These affect only output, coverage, diagnostics or whether the build is a separate step.
  logger: { ...TEXT, short: "l" },
  verbosity: { ...TEXT, short: "v" },
  diag: { ...TEXT, short: "d" },
  collect: TEXT,
  "results-directory": TEXT,
  "no-build": FLAG,
  "no-restore": FLAG,
  nologo: FLAG,
  "no-logo": FLAG,
  "disable-build-servers": FLAG,
  blame: FLAG,
  "blame-crash": FLAG,
  "blame-crash-dump-type": TEXT,
  "blame-hang": FLAG,
  "blame-hang-dump-type": TEXT,
  "blame-hang-timeout": TEXT,
} as const;
const IGNORED_MSBUILD_SWITCH = /^(?:--?|\/)(?:m|maxcpucount|tl|bl|nr|nodereuse|clp|nologo)(?::.*)?$/i;
const COLON_SWITCH = /^(?:--?|\/)([a-z][a-z-]*):(.*)$/is;
const COVERAGE_PROPERTY = /^(?:CollectCoverage|Coverlet\w+|Threshold\w*|MergeWith|ExcludeBy\w+)=[^;=]*$/i;
const COVERAGE_SETTING = /^DataCollectionRunSettings\./;

/** `args` follow `dotnet test`. Throws an `Error` that names the first argument that the runner cannot reproduce. */
export function parseDotnetTestArguments(args: string[], directory: string): DotnetTestArguments {
  const separatorIndex = args.includes("--") ? args.indexOf("--") : args.length;
  const { values, positionals } = parseArgs({
    args: args.slice(0, separatorIndex).flatMap(normalizeSwitch),
    options: OPTIONS,
    allowPositionals: true,
  });
  const [path = ".", extraPath] = [...positionals, values.project ?? [], values.solution ?? []].flat();
  const { filter, framework, settings, configuration, property = [], environment = [] } = values;
  const unsupported =
    extraPath ??
    args.slice(separatorIndex + 1).find((setting) => !COVERAGE_SETTING.test(setting)) ??
    [...property, ...environment].find((assignment) => !/^[^=]+=/.test(assignment));
  if (unsupported !== undefined)
    throw new Error(`The argument "${unsupported}" of dotnet test is not supported.`);
  return {
    path: resolve(directory, path.replaceAll("\\", "/")),
    properties: [
      ...property.filter((assignment) => !COVERAGE_PROPERTY.test(assignment)),
      ...(configuration === undefined ? [] : [`Configuration=${configuration}`]),
    ],
    environment: Object.fromEntries(environment.map(splitAssignment)),
    filter,
    framework,
    settings: settings && resolve(directory, settings.replaceAll("\\", "/")),
  };
}

/** Converts `/p:A=1`, `-c:Release` and `--logger:trx` to the form that `parseArgs` reads. */
function normalizeSwitch(arg: string): string[] {
  if (IGNORED_MSBUILD_SWITCH.test(arg)) return [];
  const [, name, value = ""] = COLON_SWITCH.exec(arg) ?? /^-([a-z])=(.*)$/s.exec(arg) ?? [];
  if (name !== undefined) return [`${name.length === 1 ? "-" : "--"}${name.toLowerCase()}`, value];
  // `parseArgs` would read `-filter` as `-f ilter`.
  if (/^-[^-]./.test(arg)) throw new Error(`The argument "${arg}" of dotnet test is not supported.`);
  return [arg];
}

function splitAssignment(assignment: string): [name: string, value: string] {
  const index = assignment.indexOf("=");
  return [assignment.slice(0, index), assignment.slice(index + 1)];
}
