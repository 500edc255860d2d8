import type { Outcome } from "@afteredit/plugin";

// Far more than any report shows. The check state contains every message, and is saved at every hook call.
const MAX_MESSAGE_CHARACTERS = 32 * 1024;

/** Truncates messages that contain a tool's whole output. Returns a malformed `outcome` unchanged. */
export function truncateMessages(outcome: Outcome): Outcome {
  const { findings } = { ...outcome } as Partial<Outcome>;
  if (!Array.isArray(findings)) return outcome;
  return {
    ...outcome,
    findings: findings.map(truncateMessage),
    unverified: truncateMessage(outcome.unverified),
  };
}

export function truncateMessage<T extends { message: string } | undefined>(item: T): T {
  const message: unknown = item?.message;
  if (typeof message !== "string" || message.length <= MAX_MESSAGE_CHARACTERS) return item;
  // Clone the slice, because V8 would otherwise retain the whole string.
  return { ...item, message: structuredClone(`${message.slice(0, MAX_MESSAGE_CHARACTERS - 1)}…`) };
}
