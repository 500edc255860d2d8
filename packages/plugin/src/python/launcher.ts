// Derives from a step's wrappers how a Python tool is started. The core has validated their options.
import { basename } from "node:path";
import type { CommandStep } from "../api/command-step.ts";

export interface Launcher {
  /** The environment manager whose `run` command starts the tool. */
  manager?: string;
  /** The command that determines the interpreter: `python3.12`, `.venv/bin/coverage`, or the tool itself. */
  program: string;
  /** Whether the tool is started with `-m`, which puts the working directory on `sys.path`. */
  isModule: boolean;
}

const MANAGERS = new Set(["uv", "poetry", "pipenv", "pdm"]);

export function isInterpreter(program: string): boolean {
  return /^(python|pypy)[\d.]*t?(\.exe)?$/.test(basename(program));
}

/**
 * Returns how the step's `wrappers` start its tool. Throws an `Error` that names a wrapper whose environment is
 * not the project's.
 */
export function parseLauncher({ wrappers, executable }: CommandStep): Launcher {
  let manager: string | undefined;
  let program: string | undefined;
  for (const [argument = "", ...args] of wrappers) {
    const name = basename(argument);
    if (name === "uvx" || (name === "uv" && args.includes("--active")))
      throw new Error(`"${[name, ...args].join(" ")}" does not use the project's Python environment.`);
    // An earlier interpreter only starts the manager.
    if (MANAGERS.has(name)) [manager, program] = [name, undefined];
    else if (isInterpreter(argument)) program = argument;
    else if (name === "coverage") program ??= argument;
  }
  const isModule = wrappers.at(-1)?.some((argument) => /^(-[a-zA-Z]*m|--module)$/.test(argument)) ?? false;
  return { manager, program: program ?? executable, isModule };
}
