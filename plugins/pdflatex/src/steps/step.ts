import { dirname, resolve } from "node:path";
import { type ExecResult, type Finding, isFile } from "@afteredit/plugin";
import type { Job } from "../build/job.ts";
import { getPathAliases } from "../files.ts";

/** A program that runs between passes. */
export interface Step {
  output: string;
  /** The document's input to the program. The output depends only on this and on `inputs`. */
  request: string;
  /** The names of the databases and styles that the program reads. */
  inputs: string[];
  /** Runs the program and returns its errors. */
  run: () => Promise<Finding[]>;
}

/** Returns the paths of the files `names`, and the paths that would take precedence if a file appeared there. */
export async function locateInputs(job: Job, names: string[]): Promise<string[]> {
  const { project, document, buildDirectory, env, signal } = job;
  const cwd = dirname(document);
  const localPaths = names.flatMap((name) => [resolve(cwd, name), resolve(buildDirectory, name)]);
  const nonLocalNames = names.filter(
    (name) => ![cwd, buildDirectory].some((base) => isFile(resolve(base, name))),
  );
  if (nonLocalNames.length === 0) return localPaths.flatMap(getPathAliases);
  const { stdout } = await project.exec(["kpsewhich", "--", ...nonLocalNames], { cwd, env, signal });
  const found = stdout.split(/\r?\n/).filter(Boolean);
  return [...localPaths, ...found.map((file) => resolve(cwd, file))].flatMap(getPathAliases);
}

export function createCrashError(program: string, { exitCode, stdout, stderr }: ExecResult): Error {
  return new Error(`${program} exited with code ${exitCode}: ${stderr}${stdout.slice(-500)}`);
}
