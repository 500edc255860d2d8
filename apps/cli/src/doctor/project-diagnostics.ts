import { existsSync } from "node:fs";
import { join } from "node:path";
import {
  type Environment,
  type InventoryEntry,
  formatList,
  listInventory,
  loadResolvedConfig,
  getErrorMessage,
  getToolStatuses,
  type ToolStatus,
} from "@afteredit/core";
import { CONFIG_FILE } from "@afteredit/core/paths";
import type { Reason } from "@afteredit/plugin";
import { getPluginCatalog } from "../installation.ts";
import { type Finding, createNote, createOkFinding, createProblem } from "./finding.ts";

export interface ProjectDiagnostics {
  configFindings: Finding[];
  toolFindings: Finding[];
  tools: ToolStatus[];
  inventory: InventoryEntry[];
  /** The format checks in use. */
  formatters: { id: string; owns: (path: string) => boolean }[];
}

const FIXES: Partial<Record<Reason, string>> = {
  disabled: `Start the agent and afteredit where that holds, or change "onlyIf" in ${CONFIG_FILE}.`,
  "tool-missing": "Install it.",
};

/** Diagnoses the config and the tools that it enables. */
export async function diagnoseProject(worktreeRoot: string, env: Environment): Promise<ProjectDiagnostics> {
  const resolvedConfig = await loadResolvedConfig(worktreeRoot, getPluginCatalog()).catch(getErrorMessage);
  if (typeof resolvedConfig === "string") {
    const configFindings = [
      createProblem(resolvedConfig, `Correct ${CONFIG_FILE}. Until then, no edit is checked.`),
    ];
    return {
      configFindings,
      toolFindings: [createNote("The tools were not diagnosed because the config is invalid.")],
      tools: [],
      inventory: [],
      formatters: [],
    };
  }
  const configFinding = existsSync(join(worktreeRoot, CONFIG_FILE))
    ? createOkFinding(`${CONFIG_FILE} is valid.`)
    : createOkFinding(`There is no ${CONFIG_FILE}, so the tools are detected.`);
  const tools = await getToolStatuses(worktreeRoot, getPluginCatalog(), env).catch(getErrorMessage);
  if (typeof tools === "string") {
    const failure = createProblem(
      `The project's files cannot be listed: ${tools}`,
      "Make `git status` work here.",
    );
    return {
      configFindings: [configFinding],
      toolFindings: [failure],
      tools: [],
      inventory: [],
      formatters: [],
    };
  }
  const formatters = [...resolvedConfig.checks]
    .filter(([id, { check }]) => check.kind === "format" && tools.some((tool) => tool.check === id))
    .map(([id, { isSourceFile }]) => ({ id, owns: isSourceFile }));
  const inventory = await listInventory(resolvedConfig, env);
  const runsCommands = inventory.some(({ when }) => when !== "never");
  const toolFindings =
    tools.length === 0 && runsCommands ? [createNote("No plugin is in use.")] : createToolFindings(tools);
  return { configFindings: [configFinding], toolFindings, tools, inventory, formatters };
}

/** Checks and projects of one plugin that have the same version and problem are grouped into one finding. */
function createToolFindings(tools: ToolStatus[]): Finding[] {
  if (tools.length === 0)
    return [createNote("No check is in use, so no edit is checked.", "Run: afteredit add NAME")];
  const groups = new Map<string, { tool: ToolStatus; checks: Set<string>; roots: Set<string> }>();
  for (const tool of tools) {
    const key = JSON.stringify([tool.reason === "disabled" || tool.plugin, tool.version, tool.problem]);
    const group = groups.get(key) ?? { tool, checks: new Set(), roots: new Set() };
    groups.set(key, group);
    group.checks.add(tool.check);
    group.roots.add(tool.root);
  }
  return [...groups.values()].map(({ tool, checks, roots }) => {
    const name = formatList([...checks]);
    const locationSuffix = roots.size === 1 && roots.has(".") ? "" : ` in ${formatList([...roots])}`;
    if (tool.problem === undefined)
      return tool.version === undefined
        ? createNote(
            `${name}${locationSuffix} does not report its version.`,
            "To test it, run: afteredit check FILE",
          )
        : createOkFinding(`${name} ${tool.version}${locationSuffix}`);
    // Most problem messages end with their own advice, which becomes the fix.
    const [, cause = tool.problem, advice] = /^([^]*\.) ((?:Run|Install)\b.*)$/.exec(tool.problem) ?? [];
    const fallback = `Repair the tool, or run: afteredit remove ${tool.plugin}`;
    return createProblem(
      `${name}${locationSuffix}: ${cause}`,
      advice ?? FIXES[tool.reason ?? "crashed"] ?? fallback,
    );
  });
}
