import type { Project } from "@afteredit/plugin";
import { requireTool, type Tool } from "@afteredit/plugin/node";

const MIN_MAJOR_VERSION = 29;

export function requireJest(project: Project): Tool {
  return requireTool(project, "jest", MIN_MAJOR_VERSION);
}
