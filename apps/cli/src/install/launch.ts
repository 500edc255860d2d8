import { existsSync } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";
import type { LaunchConfig } from "@afteredit/hosts/settings";
import { getDistPath } from "../installation.ts";
import { getAgentEnvironment } from "./agent-environment.ts";

export function detectLaunchMethod(worktreeRoot: string): LaunchConfig {
  const pathDirectories = (getAgentEnvironment().PATH ?? "").split(delimiter).filter(isAbsolute);
  const isPortable = [join(worktreeRoot, "node_modules", ".bin"), ...pathDirectories].some((directory) =>
    existsSync(join(directory, "afteredit")),
  );
  return isPortable
    ? { portable: isPortable }
    : { portable: isPortable, command: process.execPath, args: [getDistPath("afteredit.cjs")] };
}
