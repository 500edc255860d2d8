// The subset of the Agent SDK's hook types that afteredit uses, copied to avoid a dependency on the SDK.

export type HookEvent = "UserPromptSubmit" | "PreToolUse" | "PostToolBatch" | "PostToolUseFailure" | "Stop";

export interface HookInput {
  hook_event_name: string;
  session_id: string;
  cwd: string;
}

export interface HookOutput {
  /** Shown to the user. */
  systemMessage?: string;
  /** For the Stop event: the agent continues and receives `reason`. */
  decision?: "block";
  reason?: string;
  hookSpecificOutput?:
    | {
        hookEventName: "PreToolUse";
        permissionDecision?: "deny" | "ask";
        permissionDecisionReason?: string;
        additionalContext?: string;
      }
    | { hookEventName: "UserPromptSubmit"; additionalContext?: string }
    | { hookEventName: "PostToolBatch"; additionalContext?: string }
    | { hookEventName: "PostToolUseFailure"; additionalContext?: string };
}

export type HookCallback = (
  input: HookInput,
  toolUseId?: string,
  options?: { signal?: AbortSignal },
) => Promise<HookOutput>;

export interface HookMatcher {
  hooks: HookCallback[];
  /** In seconds. */
  timeout: number;
}

export type Hooks = Record<HookEvent, HookMatcher[]>;
