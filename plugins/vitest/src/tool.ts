import type { Project } from "@afteredit/plugin";
import { requireTool, type Tool } from "@afteredit/plugin/node";

const MIN_MAJOR_VERSION = 3;

export function requireVitest(project: Project): Tool {
  return requireTool(project, "vitest", MIN_MAJOR_VERSION);
}
