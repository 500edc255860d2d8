import { delimiter, resolve } from "node:path";
import { isFile } from "@afteredit/plugin";
import type { Environment } from "../model/hook-event.ts";
import { listProgramCandidates } from "./windows.ts";

/** Whether the command name `program` resolves to a file through the PATH of `env`. */
export function isProgramOnPath(program: string, cwd: string, env: Environment): boolean {
  if (process.platform === "win32") return listProgramCandidates(program, cwd, env).some(isFile);
  return (env.PATH ?? "").split(delimiter).some((directory) => isFile(resolve(cwd, directory, program)));
}
