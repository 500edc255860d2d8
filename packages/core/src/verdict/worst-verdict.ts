import { VERDICTS } from "../model/reply-constants.ts";
import type { Verdict } from "../model/report.ts";

export function getWorstVerdict(verdicts: Verdict[]): Verdict {
  return VERDICTS.find((verdict) => verdicts.includes(verdict)) ?? "unverified";
}
