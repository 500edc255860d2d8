import type { Project } from "@afteredit/plugin";
import { requireTool, type Tool } from "@afteredit/plugin/node";

const MIN_MAJOR_VERSION = 5;

export function requireTypeScript(project: Project): Tool {
  return requireTool(project, "typescript", MIN_MAJOR_VERSION);
}
