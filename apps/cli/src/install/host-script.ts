import { existsSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "@afteredit/core";
import type { LaunchConfig, ScriptInstaller } from "@afteredit/hosts/settings";
import { readText } from "@afteredit/plugin";
import type { FileWrite } from "./file-write.ts";

/**
 * Returns the write that installs afteredit's script for `launch`, or removes it if `launch` is undefined. Never
 * overwrites or removes a script that the user wrote.
 */
export function planScript(
  worktreeRoot: string,
  installer: ScriptInstaller,
  launch: LaunchConfig | undefined,
): FileWrite[] {
  const path = join(worktreeRoot, installer.script);
  const currentText = readText(path);
  const isGeneratedByInit = currentText.includes(installer.firstLine);
  if (!launch) return isGeneratedByInit ? [{ path, text: undefined }] : [];
  if (existsSync(path) && !isGeneratedByInit)
    throw new UserError(`${installer.script} was not written by init. Rename it first. Nothing was changed.`);
  const text = installer.generateScript(launch);
  return currentText.replaceAll("\r\n", "\n") === text ? [] : [{ path, text }];
}
