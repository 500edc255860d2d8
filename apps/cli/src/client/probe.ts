// Responds to the probe of `afteredit doctor`. A probe is not a host event, so no release passes it to rules or
// records it in the history. Different releases exchange `Probe` and `ProbeReply`, so their keys must not change.
import { getStateDirectory, resolveWorktreeRoot } from "@afteredit/core/paths";
import { VERSION } from "../installation.ts";
import { sendJobToServer, startServer } from "./connection.ts";

export interface Probe {
  aftereditProbe: string;
  /** Whether to test the connection to the server too. */
  server: boolean;
}

export interface ProbeReply {
  /** The value of the probe's `aftereditProbe`. */
  answers: string;
  version: string;
  stateFolder: string;
  off: boolean;
  /** Whether a server responded. Undefined if the probe did not request this test or servers are disabled. */
  server?: boolean;
}

export function isProbe(payload: unknown): payload is Probe {
  return typeof (payload as Partial<Probe> | null | undefined)?.aftereditProbe === "string";
}

export async function handleProbe(probe: Probe): Promise<string> {
  const worktreeRoot = resolveWorktreeRoot(process.cwd());
  const isDisabled = process.env.AFTEREDIT === "off";
  const shouldTestServer = probe.server && !isDisabled && process.env.AFTEREDIT_SERVER !== "off";
  const reply: ProbeReply = {
    answers: probe.aftereditProbe,
    version: VERSION,
    stateFolder: getStateDirectory(worktreeRoot),
    off: isDisabled,
    server: shouldTestServer ? await canReachServer(worktreeRoot) : undefined,
  };
  return `${JSON.stringify(reply)}\n`;
}

/** Leaves a running server running. A server that is started for this test is stopped again. */
async function canReachServer(worktreeRoot: string): Promise<boolean> {
  if (await sendJobToServer(worktreeRoot, { job: "status" })) return true;
  return (
    (await startServer(worktreeRoot)) && (await sendJobToServer(worktreeRoot, { job: "stop" })) !== undefined
  );
}
