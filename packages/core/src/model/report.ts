import type { Check, Finding, Reason } from "@afteredit/plugin";
import type { VERDICTS } from "./reply-constants.ts";

export type Verdict = (typeof VERDICTS)[number];

/** Whether a finding already existed before the change. */
export type BaselineState = "new" | "old" | "unknown";

/** Consecutive lines that a formatter changed, with their new content. */
export interface Hunk {
  readonly line: number;
  readonly lines: readonly string[];
}

export interface ClassifiedFinding extends Finding {
  age: BaselineState;
  /** The test also passed on the same inputs. */
  flaky?: boolean;
}

export interface CheckReport {
  id: string;
  kind: Check["kind"];
  root: string;
  verdict: Verdict;
  checked: number;
  /** What `checked` counts, if not files or tests. */
  unit?: string;
  /** How many of `checked` were not rerun because the change cannot affect them. */
  reused?: number;
  ms: number;
  targets: string[];
  findings: ClassifiedFinding[];
  /**
   * Why the check is partly or fully unverified. A failed check can also have `reason` and `message`.
   * Plugins supply a `Reason`; only the core adds `flaky` and `weakened`.
   */
  reason?: Reason | "flaky" | "weakened";
  message?: string;
  /** Some targets have yet to run. */
  pending?: boolean;
  reproduce?: string;
  rewrites?: { file: string; hunks: readonly Hunk[] }[];
  outputs?: string[];
  /** Sentences that name the tests and findings that the change skipped, deleted or suppressed. */
  weakened?: string[];
  /** The number of errors that are not reported until stop. */
  deferred?: number;
}

/** The shape of `check --json`. */
export interface Report {
  verdict: Verdict;
  checks: CheckReport[];
  /** `reason` and `message` are set if `checks` is empty. */
  reason?: Reason;
  message?: string;
}
