import type { Project } from "../api/project.ts";
import { askVersion } from "../process/tool-version.ts";
import { findTool } from "./environment.ts";

/**
 * Returns the `--version` of the program that `findTool` finds for `name`. Throws `tool-missing` if there is none.
 */
export async function readToolVersion(project: Project, name: string): Promise<string | undefined> {
  const { program, missingError } = await findTool(project, name);
  if (program === undefined) throw missingError;
  return askVersion(project, [program, "--version"]);
}
