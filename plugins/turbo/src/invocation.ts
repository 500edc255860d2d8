// The root script that runs the `test` task. Its variables, env files and filters apply to turbo/test.
import { parseArgs } from "node:util";
import type { CommandStep, InvocationSupport } from "@afteredit/plugin";
import { TASK_NAMES } from "./targets.ts";

export interface TurboOptions {
  /** Select the packages whose tests may run. */
  filterFlags: string[];
  /** For every `turbo run`. */
  runFlags: string[];
}

const [TEXT, FLAG] = [{ type: "string" }, { type: "boolean" }] as const;
const OPTIONS = {
  filter: { ...TEXT, short: "F", multiple: true },
  "env-mode": TEXT,
  concurrency: TEXT,
  // These affect only output, caching or how many unaffected or failing tasks run.
  ui: TEXT,
  "output-logs": TEXT,
  "log-order": TEXT,
  "log-prefix": TEXT,
  "cache-dir": TEXT,
  affected: FLAG,
  continue: FLAG,
  force: FLAG,
  summarize: FLAG,
  color: FLAG,
  "no-color": FLAG,
  "no-cache": FLAG,
  "no-daemon": FLAG,
} as const;
const CHECKED_TASKS = Object.values(TASK_NAMES).flat();

/** Throws an `Error` that names the first argument that the runner cannot reproduce. */
export function parseTurboSteps([step, secondStep]: CommandStep[]): TurboOptions {
  if (secondStep) throw new Error(`turbo runs the test task a second time: ${secondStep.args.join(" ")}`);
  const args = (step?.args ?? []).map((arg) => arg.replace(/^(--continue)=.*/, "$1"));
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const unsupported = args.includes("--")
    ? "--"
    : positionals.find((name) => !["run", ...CHECKED_TASKS].includes(name));
  if (unsupported !== undefined) throw new Error(`The argument "${unsupported}" of turbo is not supported.`);
  return {
    filterFlags: (values.filter ?? []).map((filter) => `--filter=${filter}`),
    runFlags: (["env-mode", "concurrency"] as const).flatMap((name) =>
      values[name] ? `--${name}=${values[name]}` : [],
    ),
  };
}

const OTHER_TASKS = CHECKED_TASKS.filter((name) => name !== "test");
// As in `turbo run lint build test`.
const LEADING_TASKS = [
  [],
  ...OTHER_TASKS.flatMap((first) => [[first], ...OTHER_TASKS.map((second) => [first, second])]),
];

export const TEST_INVOCATION: InvocationSupport = {
  prefixes: LEADING_TASKS.flatMap((tasks) => [
    ["turbo", "run", ...tasks, "test"],
    ["turbo", ...tasks, "test"],
  ]),
  validate: (steps) => void parseTurboSteps(steps),
};
