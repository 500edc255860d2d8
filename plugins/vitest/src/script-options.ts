import type { Project } from "@afteredit/plugin";
import type { CliOptions, parseCLI } from "vitest/node";
import { APPLIED_OPTIONS, parseVitestSteps } from "./arguments.ts";

export interface ScriptOptions {
  options: CliOptions;
  /** The command runs only test files whose paths contain one of these. */
  filters: string[];
}

/** Returns the options and filters of the project's command, as vitest's own parser reads them. */
export function parseScriptOptions({ steps, root }: Project, parse: typeof parseCLI): ScriptOptions {
  const { patterns, options: args } = parseVitestSteps(steps, root);
  const { options: parsedOptions, filter } = parse(["vitest", "run", ...patterns, ...args], {
    allowUnknownOptions: true,
  });
  const options: CliOptions = Object.fromEntries(
    Object.entries(parsedOptions).filter(([name]) => APPLIED_OPTIONS.has(name)),
  );
  // vitest's CLI converts these to other options after parsing.
  if (parsedOptions.dom) options.environment = "happy-dom";
  if (parsedOptions.exclude) options.cliExclude = [parsedOptions.exclude].flat();
  return { options, filters: [...filter] };
}
