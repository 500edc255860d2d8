import type { Environment } from "@afteredit/core";
import { claudeCodeProtocol } from "./claude-code/protocol.ts";
import { codexProtocol } from "./codex/protocol.ts";
import { copilotProtocol } from "./copilot/protocol.ts";
import { cursorProtocol } from "./cursor/protocol.ts";
import { geminiProtocol } from "./gemini/protocol.ts";
import type { ParsedPayload } from "./host-adapter.ts";
import { opencodeProtocol } from "./opencode/protocol.ts";

export type { ParsedPayload } from "./host-adapter.ts";

/** The first matching protocol parses a payload, so those with less specific conditions come later. */
const PROTOCOLS = [
  opencodeProtocol,
  cursorProtocol,
  geminiProtocol,
  copilotProtocol,
  codexProtocol,
  claudeCodeProtocol,
];

/**
 * Detects the host from `payload`, because some hosts run the hooks in another host's settings. `viaHost` is the
 * host whose settings triggered the hook.
 */
export function parsePayload(
  payload: unknown,
  fallbackCwd: string,
  viaHost?: string,
): ParsedPayload | undefined {
  if (typeof payload !== "object" || payload === null) return undefined;
  const fields = payload as Record<string, unknown>;
  return PROTOCOLS.find(({ matchesPayload }) => matchesPayload(fields, viaHost))?.parse(fields, fallbackCwd);
}

/** Returns `env` without the variables that checks must not receive when `host` is the caller. */
export function filterToolEnvironment(env: Environment, host?: string): Environment {
  const isPrivate = (variable: string): boolean =>
    PROTOCOLS.some(
      ({ name, privateVariables, sharedCredentials }) =>
        privateVariables.test(variable) || (name === host && sharedCredentials?.test(variable)),
    );
  return Object.fromEntries(Object.entries(env).filter(([name]) => !isPrivate(name)));
}
