import type { Finding, Outcome } from "@afteredit/plugin";
import type { DeepReadonly } from "../model/deep-readonly.ts";
import type { BaselineState, Hunk } from "../model/report.ts";

/** A plugin's outcome, with its duration and the source information that the core read at that time. */
export interface RunResult extends Outcome {
  findings: RunFinding[];
  ms: number;
  /** The lines that a formatter changed, with their new content. */
  rewrittenHunks?: Hunk[];
  /** By file, the line numbers of suppression comments. */
  suppressions?: Map<string, number[]>;
}

export interface RunFinding extends Finding {
  /** Preset by a format run, which checks the previous content itself. */
  age?: BaselineState;
  /** Hashes of the surrounding source lines, widest range first. They distinguish equal findings. */
  contextHashes?: string[];
  /** The test also passed on the same inputs. */
  flaky?: boolean;
}

/** A run on the content from before the pending changes of its target. */
export interface PreEditRun {
  runResult: RunResult;
  /** The run is a valid baseline only for changes after this revision. */
  revision: number;
  /** Other agents whose changes the run already includes. */
  pendingAuthorIds: string[];
  /**
   * The run used content that may predate the agent's first change, so an error absent from it is not certainly
   * new.
   */
  isInexact?: boolean;
  /** When the run read other files from the work tree. Set if no scan has confirmed that they were unchanged. */
  seenAt?: number;
}

/** A run result after comparison with the baseline of its target. */
export interface ClassifiedResult extends RunResult {
  findings: AttributedFinding[];
  removedTests?: RemovedTest[];
  suppressedFindings?: SuppressedFinding[];
}

export interface AttributedFinding extends RunFinding {
  /** The agents that may have caused the finding. For all other agents it is old. */
  authorIds?: Set<string>;
}

/** How an error disappeared without a fix. `line` is set if the file has only one suppression comment. */
export type Suppression =
  { type: "comment"; line?: number } | { type: "rule-config"; file: string } | { type: "ignored-file" };

export interface SuppressedFinding {
  /** The rule id, or else the start of the message. Undefined if all errors of `file` were suppressed. */
  label?: string;
  file?: string;
  suppression: Suppression;
}

/** A test that ran before and no longer runs. */
export interface RemovedTest {
  name: string;
  removalKind: "skipped" | "excluded-by-only" | "deleted";
  wasFailing: boolean;
}

export function isError({ severity }: Finding): boolean {
  return severity === "error";
}

export function isFailing(result: DeepReadonly<Pick<RunResult, "findings">> | undefined): boolean {
  return result?.findings.some((finding) => isError(finding) && finding.age !== "old") ?? false;
}

/** Whether an error prevented the tool from checking the whole target. */
export function isAborted({ partial, checked, findings }: DeepReadonly<Outcome>): boolean {
  return findings.some((finding) => isError(finding) && (partial || checked === 0 || finding.syntax));
}

/** Whether the run covered the whole target, so that an absent finding does not exist. */
export function isComplete(outcome: Outcome): boolean {
  return outcome.unverified === undefined && !outcome.partial && !isAborted(outcome);
}
