import { isAbsolute } from "node:path";
import { CONFIG_FILE } from "@afteredit/core/paths";
import { DEFAULT_HOST, type LaunchConfig } from "@afteredit/hosts/settings";
import { planSettings } from "../install/host-settings.ts";
import { getDistPath } from "../installation.ts";
import { type Finding, createNote, createProblem } from "./finding.ts";
import type { HostHook, HostConfig } from "./host-config.ts";
import type { ProjectDiagnostics } from "./project-diagnostics.ts";
import { POST_EDIT_EVENT_PATTERN, findConflictingFormatter } from "./conflicting-formatters.ts";
import { probeHooks } from "./probe-hooks.ts";

export function hasAftereditHooks({ hooks, unreadableFiles }: HostConfig): boolean {
  return (
    hooks.some(({ origin }) => origin !== "other") ||
    unreadableFiles.some(({ mentionsAfteredit }) => mentionsAfteredit)
  );
}

export function formatInitCommand({ name }: HostConfig): string {
  return name === DEFAULT_HOST ? "afteredit init" : `afteredit init --host ${name}`;
}

export async function diagnoseHost(
  host: HostConfig,
  formatters: ProjectDiagnostics["formatters"],
): Promise<Finding[]> {
  const { diagnosis, settings, unreadableFiles, hooks } = host;
  const formatterConflicts =
    formatters.length > 0 ? (diagnosis.findFormatterConflicts?.(settings) ?? []) : [];
  const isDisabledBySettings =
    hooks.some(({ env }) => env.AFTEREDIT === "off") && process.env.AFTEREDIT !== "off";
  const disablingSettings = settings.filter(({ value }) =>
    /"AFTEREDIT":"off"/.test(JSON.stringify(value.env)),
  );
  return [
    ...unreadableFiles.map(({ label, message }) =>
      createProblem(message, `Correct ${label}. Until then, nothing in it applies.`),
    ),
    ...[...(diagnosis.findHookBlockers?.(settings) ?? []), ...formatterConflicts].map(({ message, fix }) =>
      createProblem(message, fix),
    ),
    ...(isDisabledBySettings ? disablingSettings : []).map(({ label }) =>
      createProblem(
        `${label} sets AFTEREDIT=off, so every hook does nothing.`,
        `Remove it from "env" there.`,
      ),
    ),
    ...(hasAftereditHooks(host) ? await diagnoseInstalledHooks(host) : [createMissingHooksProblem(host)]),
    ...hooks.flatMap((hook) => {
      const conflict = findConflictingFormatter(hook, formatters);
      if (!conflict) return [];
      const message = `A ${hook.event} hook in ${hook.label} runs ${conflict.formatterName}, which conflicts with afteredit's ${conflict.checkId} on the same files.`;
      return createProblem(
        message,
        `Remove ${conflict.formatterName} from the hook, or run: afteredit remove ${conflict.checkId.split("/")[0] ?? ""}`,
      );
    }),
  ];
}

function createMissingHooksProblem(host: HostConfig): Finding {
  return host.hasInactivePlugin
    ? createProblem(
        `The afteredit plugin is enabled, but acts only in a work tree that has an ${CONFIG_FILE}.`,
        `Run: echo '{}' > ${CONFIG_FILE}`,
      )
    : createProblem("No hook runs afteredit, so no edit is checked.", `Run: ${formatInitCommand(host)}`);
}

async function diagnoseInstalledHooks(host: HostConfig): Promise<Finding[]> {
  const hooksBySource = new Map<string, HostHook[]>();
  for (const hook of host.hooks.filter(({ origin }) => origin !== "other")) {
    const name = hook.origin === "manual" ? `${hook.label} (manual)` : hook.label;
    hooksBySource.set(name, [...(hooksBySource.get(name) ?? []), hook]);
  }
  const findings = diagnoseHookCompleteness(host, [...hooksBySource.values()].flat());
  const respondingSources = new Map<string, HostHook[]>();
  // Probe sequentially, because each probe may start and stop the server.
  for (const [name, hooks] of hooksBySource) {
    const probeResult = await probeHooks(hooks, {
      worktreeRoot: host.worktreeRoot,
      fix: formatHookFix(host, hooks[0]),
    });
    findings.push(...probeResult.findings);
    if (probeResult.didRespond) respondingSources.set(name, hooks);
  }
  return respondingSources.size < 2
    ? findings
    : [...findings, createDuplicateHooksProblem(host, respondingSources)];
}

/** Recommends keeping the most complete source (`init`, then plugin, then manual) and removing the others. */
function createDuplicateHooksProblem(host: HostConfig, hooksBySource: Map<string, HostHook[]>): Finding {
  const getSourceRank = ([, [hook]]: [string, HostHook[]]): number =>
    ["init", "plugin", "manual"].indexOf(hook?.origin ?? "");
  const [, ...redundantSources] = [...hooksBySource].sort((a, b) => getSourceRank(a) - getSourceRank(b));
  const fixes = redundantSources.map(([, [hook]]) =>
    hook?.origin === "manual"
      ? `Delete the hand-written entries in ${hook.label}.`
      : `Run: ${hook?.disableCommand ?? formatInitCommand(host)}`,
  );
  const message = `The hooks are installed more than once: in ${[...hooksBySource.keys()].join(", and in ")}.`;
  return createProblem(message, fixes.join("\n"));
}

function formatHookFix(host: HostConfig, hook: HostHook | undefined): string {
  const installAdvice = "Install this version of afteredit in the project or on PATH";
  if (hook?.origin === "manual")
    return `Correct the command, or delete the entry and run: ${formatInitCommand(host)}`;
  if (hook?.origin !== "init") return `${installAdvice}.`;
  // A hook that references the program by absolute path only needs to be rewritten.
  return isAbsolute(hook.argv[0] ?? "")
    ? `Run: ${formatInitCommand(host)}`
    : `${installAdvice}, then run: ${formatInitCommand(host)}`;
}

function diagnoseHookCompleteness(host: HostConfig, aftereditHooks: HostHook[]): Finding[] {
  const fix = `Run: ${formatInitCommand(host)}`;
  const initHook = aftereditHooks.find(({ origin }) => origin === "init");
  if (initHook) {
    // `planSettings` throws on an unreadable settings file, which is reported as a separate finding.
    if (host.unreadableFiles.length > 0 || areHooksUpToDate(host)) return [];
    return [
      createProblem(
        `The hooks in ${initHook.label} are not what init writes now: some are missing, older or altered.`,
        fix,
      ),
    ];
  }
  if (aftereditHooks.length === 0 || aftereditHooks.some(({ origin }) => origin === "plugin")) return [];
  const events = [...new Set(aftereditHooks.map(({ event }) => event))].join(", ");
  return aftereditHooks.some(({ event }) => POST_EDIT_EVENT_PATTERN.test(event))
    ? [
        createNote(
          `The hooks are configured manually, for ${events}.`,
          `For every event, delete those entries and run: ${formatInitCommand(host)}`,
        ),
      ]
    : [
        createProblem(
          `The hooks are configured manually for ${events} only, so nothing runs after an edit.`,
          `Delete those entries, and run: ${formatInitCommand(host)}`,
        ),
      ];
}

/** Accepts both the portable and the absolute-path form: which one `init` writes depends on how it is launched. */
function areHooksUpToDate({ worktreeRoot, installer }: HostConfig): boolean {
  const launches: LaunchConfig[] = [
    { portable: true },
    { portable: false, command: process.execPath, args: [getDistPath("afteredit.cjs")] },
  ];
  return launches.some((launch) => planSettings(worktreeRoot, installer, launch).length === 0);
}
