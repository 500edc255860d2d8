import type { HookEvent } from "@afteredit/core";

export type ToolInput = Record<string, unknown>;
export type HostToolCall = HookEvent["calls"][number];
/** The fields of a `HookEvent` that describe its tool calls. */
export type ToolEventFields = Pick<HookEvent, "calls" | "writes" | "mayWriteAnywhere" | "isUnbatched">;
