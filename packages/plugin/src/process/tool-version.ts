import type { ExecOptions, ExecResult, Project } from "../api/project.ts";

/** Returns the first version number in `text`, such as 1.2.3 or 9.0.100-rc.1. */
export function parseVersion(text: string): string | undefined {
  return /\d+(?:\.\d+)+(?:[-.]?(?:a|b|rc|alpha|beta|dev|preview)\.?\d[\w.]*)?/.exec(text)?.[0];
}

/**
 * Runs `command` and returns the first version number that it prints. Throws if it fails, since the check would
 * fail too.
 */
export async function askVersion(
  project: Project,
  command: string[],
  options?: ExecOptions,
): Promise<string | undefined> {
  return parseVersionOutput(command, await project.exec(command, options));
}

/** Returns the version number in the output of `command`. Throws if `exitCode` is not 0. */
export function parseVersionOutput(
  command: string[],
  { exitCode, stdout, stderr }: ExecResult,
): string | undefined {
  if (exitCode !== 0)
    throw new Error(`${command.join(" ")} exited with code ${exitCode}: ${stderr || stdout}`);
  return parseVersion(stdout) ?? parseVersion(stderr);
}
