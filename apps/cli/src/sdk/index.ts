// Entry point of `afteredit/sdk`. It runs inside the caller's process, so it must not print or modify global
// state.
import { handlePayload } from "../client/hook.ts";
import { handleRequestInThread } from "./in-thread.ts";
import type { HookCallback, HookMatcher, HookOutput, Hooks } from "./types.ts";

export type * from "./types.ts";

// Equals the timeout of a command hook, within which the server's longest wait must fit.
const TIMEOUT_SECONDS = 600;

/** The value for the `hooks` option of the Agent SDK's `query()`. The SDK calls no hook at session start or end. */
export const hooks: Hooks = {
  UserPromptSubmit: createMatchers(),
  PreToolUse: createMatchers(),
  PostToolBatch: createMatchers(),
  PostToolUseFailure: createMatchers("--mid-batch"),
  Stop: createMatchers(),
};

function createMatchers(...flags: string[]): HookMatcher[] {
  const callback: HookCallback = async (input, _toolUseId, { signal } = {}) => {
    const reply = await handlePayload(input, flags, { signal, fallbackHandler: handleRequestInThread });
    return reply === "" ? {} : (JSON.parse(reply) as HookOutput);
  };
  return [{ hooks: [callback], timeout: TIMEOUT_SECONDS }];
}
