import type { Project } from "@afteredit/plugin";
import { requireTool, type Tool } from "@afteredit/plugin/node";

const MIN_MAJOR_VERSION = 8;

export function requireEslint(project: Project): Tool {
  return requireTool(project, "eslint", MIN_MAJOR_VERSION);
}
