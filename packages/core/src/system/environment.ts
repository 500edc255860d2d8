import type { Environment } from "../model/hook-event.ts";

// Shells change these between calls, and no tool depends on them.
const VOLATILE_VARIABLES = new Set(["_", "PWD", "OLDPWD", "SHLVL", "COLUMNS", "LINES"]);

/** Returns the variables of `env` that identify it, sorted by name so that the result can be serialized as a cache key. */
export function removeVolatileVariables(env: Environment): Environment {
  return Object.fromEntries(
    Object.entries(env)
      .filter(([name]) => !VOLATILE_VARIABLES.has(name))
      .sort(([a], [b]) => (a < b ? -1 : 1)),
  );
}

export function getDefinedVariables(env: Environment): Record<string, string> {
  return Object.fromEntries(
    Object.entries(env).filter((entry): entry is [string, string] => entry[1] !== undefined),
  );
}
