import type { Reason } from "@afteredit/plugin";

/** Why a check could not verify a change. */
export interface Problem {
  reason: Reason;
  message: string;
}
