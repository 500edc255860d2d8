import type { Project } from "@afteredit/plugin";
import { requireTool, type Tool } from "@afteredit/plugin/node";

const MIN_MAJOR_VERSION = 2;

export function requirePrettier(project: Project): Tool {
  return requireTool(project, "prettier", MIN_MAJOR_VERSION);
}
