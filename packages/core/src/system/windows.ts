// Windows-specific path handling. These functions behave the same on every platform.
import { win32 } from "node:path";
import type { Environment } from "../model/hook-event.ts";

/**
 * Returns the paths that `program` may resolve to through PATH and PATHEXT. npm installs commands as `.cmd` files.
 */
export function listProgramCandidates(program: string, cwd: string, env: Environment): string[] {
  // Only `process.env` has case-insensitive keys, and PATH is usually spelled `Path`. Node passes a child process
  // the first spelling in sorted order.
  const names = Object.keys(env).sort();
  const readListVariable = (name: string): string[] | undefined =>
    env[names.find((key) => key.toUpperCase() === name) ?? name]?.split(";").filter(Boolean);
  const directories = /[\\/]/.test(program) ? [cwd] : [cwd, ...(readListVariable("PATH") ?? [])];
  const extensions = ["", ...(readListVariable("PATHEXT") ?? [".COM", ".EXE", ".BAT", ".CMD"])];
  return directories.flatMap((directory) =>
    extensions.map((extension) => win32.resolve(cwd, directory.replaceAll('"', ""), program + extension)),
  );
}

/** Converts `/c/work` to `C:/work`. On Windows, agents run commands in Git Bash. */
export function convertGitBashPath(path: string): string {
  return path.replace(/^\/([a-z])(\/|$)/i, (_, drive: string) => `${drive.toUpperCase()}:/`);
}
