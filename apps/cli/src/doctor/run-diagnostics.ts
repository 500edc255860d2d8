import { existsSync } from "node:fs";
import { join } from "node:path";
import {
  type InventoryEntry,
  type LastHook,
  readLastHook,
  type ToolStatus,
  type WorkspacePaths,
} from "@afteredit/core";
import { getStateDirectory } from "@afteredit/core/paths";
import { filterToolEnvironment } from "@afteredit/hosts";
import { HOST_DIAGNOSES } from "@afteredit/hosts/diagnoses";
import { DEFAULT_HOST, HOOK_INSTALLERS } from "@afteredit/hosts/settings";
import { getAgentEnvironment } from "../install/agent-environment.ts";
import { VERSION } from "../installation.ts";
import { diagnoseClientVersion } from "./client-version.ts";
import { createNote, type Section } from "./finding.ts";
import { diagnoseHost, formatInitCommand, hasAftereditHooks } from "./host-diagnostics.ts";
import { type HostConfig, readHostConfig } from "./host-config.ts";
import { createInventoryFindings } from "./inventory.ts";
import { diagnoseProject } from "./project-diagnostics.ts";
import { diagnoseState } from "./state-diagnostics.ts";

export interface DoctorReport {
  ok: boolean;
  version: string;
  tree: string;
  sections: Section[];
  tools: ToolStatus[];
  commands: InventoryEntry[];
  lastHook: LastHook | null;
}

export async function runDiagnostics(worktreeRoot: string): Promise<DoctorReport> {
  const workspacePaths: WorkspacePaths = { worktreeRoot, stateDirectory: getStateDirectory(worktreeRoot) };
  const env = getAgentEnvironment();
  const lastHookEvent = readLastHook(workspacePaths);
  const allHosts = Object.entries(HOOK_INSTALLERS).map(([name, installer]) => {
    const diagnosis = HOST_DIAGNOSES[name] ?? { program: name, listSettingsFiles: () => [] };
    return readHostConfig({ name, worktreeRoot, installer, diagnosis }, env);
  });
  const hosts = allHosts.some(hasAftereditHooks)
    ? allHosts.filter(hasAftereditHooks)
    : allHosts.filter(({ name }) => name === DEFAULT_HOST);
  const [project, state, versions] = await Promise.all([
    diagnoseProject(worktreeRoot, filterToolEnvironment(env)),
    diagnoseState(workspacePaths, lastHookEvent),
    Promise.all(hosts.map((host) => diagnoseClientVersion(host, env))),
  ]);

  const sections = [
    { name: "config", findings: project.configFindings },
    { name: "tools", findings: project.toolFindings },
    ...(project.inventory.length > 0
      ? [{ name: "commands", findings: createInventoryFindings(project.inventory) }]
      : []),
  ];
  for (const [index, host] of hosts.entries()) {
    const findings = [...versions.slice(index, index + 1), ...(await diagnoseHost(host, project.formatters))];
    const { manualStep } = host.installer;
    // Whether a host trusts the project cannot be detected, but a hook that has fired proves that it does.
    if (manualStep && !("script" in host.installer) && lastHookEvent?.host !== host.name)
      findings.push(createNote(`Cannot determine whether ${host.name} trusts the hooks.`, manualStep));
    sections.push({ name: host.name, findings });
  }
  for (const host of allHosts.filter((candidate) => !hosts.includes(candidate) && hasMarkerFile(candidate))) {
    const missingHooksNote = createNote(
      `The project seems to use ${host.name}, which has no afteredit hooks of its own.`,
      `Run: ${formatInitCommand(host)}`,
    );
    sections.push({ name: host.name, findings: [missingHooksNote] });
  }
  sections.push({ name: "state", findings: state });
  const isOk = sections.every(({ findings }) => findings.every(({ status }) => status !== "problem"));
  return {
    ok: isOk,
    version: VERSION,
    tree: worktreeRoot,
    sections,
    tools: project.tools,
    commands: project.inventory,
    lastHook: lastHookEvent ?? null,
  };
}

function hasMarkerFile({ worktreeRoot, installer }: HostConfig): boolean {
  return installer.markerPaths.some((markerFile) => existsSync(join(worktreeRoot, markerFile)));
}
