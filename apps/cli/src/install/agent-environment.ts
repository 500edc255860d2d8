import { delimiter } from "node:path";
import type { Environment } from "@afteredit/core";

/** Returns `process.env` without the PATH entries that npm and npx add for one command, which the agent will not have. */
export function getAgentEnvironment(): Environment {
  const { PATH, npm_command: npmCommand } = process.env;
  const isTemporary = (directory: string): boolean =>
    /[\\/]_npx[\\/]/.test(directory) ||
    (npmCommand !== undefined && /node_modules[\\/]\.bin$/.test(directory));
  const directories = PATH?.split(delimiter) ?? [];
  if (!directories.some(isTemporary)) return process.env;
  return { ...process.env, PATH: directories.filter((directory) => !isTemporary(directory)).join(delimiter) };
}
