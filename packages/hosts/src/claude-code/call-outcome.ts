import { asString } from "../json-values.ts";
import type { HostToolCall } from "../shared/tool-call-types.ts";

type CallOutcome = Pick<HostToolCall, "outcome" | "error">;

// A denied call has no event of its own, and a batch contains only the response text that the model receives.
const DENIED_RESPONSE = new RegExp(
  `^(${[
    String.raw`PreToolUse:\S+ hook `,
    String.raw`Hook PreToolUse:\S+ (denied|asked)`,
    String.raw`Permission (to use|for this) [^]*?(has been|was) (denied|not settled)`,
    String.raw`.{0,300}(requires? approval|was blocked\. For security)`,
    "Claude requested permissions to ",
    "The user doesn't want to ",
    String.raw`\[Request interrupted by user`,
    "<tool_use_error>(Cancelled|.*denied by your permission settings)",
    // An "ask" decision of afteredit in a non-interactive session. The output of `afteredit check` starts with a
    // verdict instead.
    "afteredit: (?!failed|pending|unverified|nothing-new|passed)",
  ].join("|")})`,
);
const FAILED_RESPONSE = /^(<tool_use_error>|Exit code [1-9]\d*(\n|$))/;

/** Returns whether `call` failed or was denied, or an empty object if it succeeded. */
export function parseCallOutcome(event: string, call: Record<string, unknown>): CallOutcome {
  if (event === "PostToolUseFailure") return { outcome: "failed", error: asString(call.error) };
  const response = event === "PostToolBatch" ? (asString(call.tool_response) ?? "") : "";
  if (DENIED_RESPONSE.test(response)) return { outcome: "denied" };
  return FAILED_RESPONSE.test(response)
    ? { outcome: "failed", error: response.replace(/<\/?tool_use_error>/g, "") }
    : {};
}
