import { randomUUID } from "node:crypto";
import { logDiscardedError } from "@afteredit/plugin/debug";
import { getStateDirectory } from "@afteredit/core/paths";
import type { Probe, ProbeReply } from "../client/probe.ts";
import { VERSION } from "../installation.ts";
import { type Finding, createNote, createOkFinding, createProblem } from "./finding.ts";
import type { HostHook } from "./host-config.ts";
import { runCommand } from "./run-command.ts";

const MAX_QUOTED_LENGTH = 300;

/** Sends a probe through each distinct command in `hooks`, which all come from one settings file or host plugin. */
export async function probeHooks(
  hooks: HostHook[],
  { worktreeRoot, fix }: { worktreeRoot: string; fix: string },
): Promise<{ didRespond: boolean; findings: Finding[] }> {
  const label = hooks[0]?.label ?? "";
  const hooksByCommand = new Map(hooks.map((hook) => [JSON.stringify(hook.argv), hook]));
  let firstReply: ProbeReply | undefined;
  for (const hook of hooksByCommand.values()) {
    const reply = await sendProbe(hook, worktreeRoot, firstReply === undefined);
    if (typeof reply === "string") {
      const name = `${hook.event} hook`.trim();
      return {
        didRespond: false,
        findings: [createProblem(`The ${name} in ${label} returned no reply from afteredit. ${reply}`, fix)],
      };
    }
    if (reply.off && hook.env.AFTEREDIT !== "off") {
      const message = `The command in ${label} sets AFTEREDIT=off, so it does nothing.`;
      return {
        didRespond: false,
        findings: [createProblem(message, "Remove AFTEREDIT=off from the command.")],
      };
    }
    firstReply ??= reply;
  }
  return {
    didRespond: true,
    findings: firstReply ? createProbeFindings(firstReply, label, worktreeRoot) : [],
  };
}

function createProbeFindings(
  { version, server, stateFolder: stateDirectory }: ProbeReply,
  label: string,
  worktreeRoot: string,
): Finding[] {
  const findings = [createOkFinding(`The hooks in ${label} reach afteredit ${version}.`)];
  if (version !== VERSION) {
    const message = `The hooks run version ${version}, but this command is version ${VERSION}. Each replaces the other's server.`;
    findings.push(createProblem(message, "Update the older one, or use only the one that the hooks run."));
  }
  if (server === false) {
    const message = "The server fails to start from the hooks, so the tools start cold for every edit.";
    findings.push(
      createProblem(message, "Set AFTEREDIT_HOME to a writable local directory that supports sockets."),
    );
  }
  if (stateDirectory !== getStateDirectory(worktreeRoot)) {
    const message = `The hooks store their state in ${stateDirectory}, which log, undo and status in this shell do not read.`;
    findings.push(createNote(message, "Set AFTEREDIT_HOME to the same value for the agent and this shell."));
  }
  return findings;
}

async function sendProbe(
  { argv, env }: HostHook,
  worktreeRoot: string,
  shouldTestServer: boolean,
): Promise<ProbeReply | string> {
  const probe: Probe = { aftereditProbe: randomUUID(), server: shouldTestServer };
  // A hook that runs through npx must not install packages during a diagnosis.
  const result = await runCommand(argv, {
    cwd: worktreeRoot,
    env: { ...env, npm_config_yes: "false" },
    input: JSON.stringify(probe),
  });
  if ("failure" in result) return result.failure;
  const { exitCode, stdout, stderr } = result;
  const output = `${stdout.trim()}\n${stderr.trim()}`.trim().slice(0, MAX_QUOTED_LENGTH);
  if (exitCode !== 0) return `The hook command exited with ${exitCode}.\n${output}`.trim();
  // As in a host, any output before or after the JSON invalidates the reply.
  const reply = parseProbeReply(stdout);
  if (reply?.answers === probe.aftereditProbe) return reply as ProbeReply;
  if (output === "") return "The hook command printed nothing, as an older afteredit version would.";
  return stdout.includes(`"answers":"${probe.aftereditProbe}"`)
    ? `The hook command printed more than the reply, so the host would discard the output:\n${output.replace(/\{"answers".*/, "{…}")}`
    : `The hook command printed:\n${output}`;
}

function parseProbeReply(text: string): Partial<ProbeReply> | null | undefined {
  try {
    return JSON.parse(text) as Partial<ProbeReply> | null;
  } catch (error) {
    logDiscardedError(error);
    return undefined;
  }
}
