import { relative } from "node:path";
import type { CommandStep } from "@afteredit/plugin";
import { combineFilters, createClassFilter, isProjectTarget } from "../tests/filter.ts";
import { resolveTestOptions } from "./options.ts";

export function createReproduceCommand(
  targets: string[],
  { root, steps }: { root: string; steps: CommandStep[] },
): string[] {
  const { entryFiles, properties, environment, filter, framework, settings } = resolveTestOptions(steps);
  const hasProjectTarget = targets.some(isProjectTarget);
  const paths =
    hasProjectTarget && targets.length === 1 ? targets : entryFiles.map((file) => relative(root, file));
  const formatOption = (name: string, value: string | undefined): string[] => (value ? [name, value] : []);
  return [
    "dotnet",
    "test",
    ...(paths.length === 1 ? paths : []),
    ...properties.map((property) => `-p:${property}`),
    ...Object.entries(environment).flatMap(([name, value]) => ["-e", `${name}=${value}`]),
    ...formatOption("--framework", framework),
    ...formatOption("--settings", settings && relative(root, settings)),
    ...formatOption("--filter", combineFilters(hasProjectTarget ? "" : createClassFilter(targets), filter)),
  ];
}
