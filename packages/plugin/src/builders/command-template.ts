import { basename } from "node:path";
import type { ExecOptions, ExecResult, Project } from "../api/project.ts";
import { parseVersion } from "../process/tool-version.ts";

/** The command line of a check that `formatter` or `linter` builds. */
export interface CommandOptions {
  /** The program and its arguments, run without a shell. `{{file}}` is replaced with the file's path. */
  command: string[];
  /** The command that installs the tool. It is shown if the program is missing. */
  install?: string;
}

export function expandCommand({ command }: CommandOptions, file: string): string[] {
  return command.map((argument) => argument.replaceAll("{{file}}", () => file));
}

export function runCommand(
  project: Project,
  options: CommandOptions,
  file: string,
  execOptions: ExecOptions,
): Promise<ExecResult> {
  return project.exec(expandCommand(options, file), { ...execOptions, install: options.install });
}

/**
 * Returns the version that the program of `command` prints for `--version`. Throws `Unverified` if the program is
 * missing.
 */
export async function readCommandVersion(
  project: Project,
  { id, command: [program = ""], install }: CommandOptions & { id: string },
): Promise<string | undefined> {
  // A program given by path may be a project script that ignores `--version` and has side effects.
  if (program !== basename(program)) return undefined;
  const { exitCode, stdout, stderr } = await project.exec([program, "--version"], { install });
  const version = exitCode === 0 ? parseVersion(stdout + stderr) : undefined;
  // Name a program that is not part of `id`: it may be only a launcher, such as node or npx.
  return version === undefined || id.split("/").includes(program) ? version : `${program} ${version}`;
}
