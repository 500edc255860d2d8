// Types of the HTTP API between the page and its server. No imports, so the page type-checks without Node's types.

export type Verdict = "failed" | "pending" | "unverified" | "nothing-new" | "passed";

export interface SourceError {
  message: string;
  file?: string;
  line?: number;
}

export interface Finding extends SourceError {
  severity: string;
  age: string;
  test?: string;
  rule?: string;
  flaky?: boolean;
}

export interface CheckResult {
  id: string;
  root: string;
  verdict: Verdict;
  checked: number;
  ms: number;
  findings: Finding[];
  reason?: string;
  message?: string;
  reproduce?: string;
  weakened?: string[];
  rewrites?: { file: string }[];
}

export interface Output {
  path: string;
  producer: string;
  kind: "pdf" | "image" | "html" | "text";
  /**
   * Changes when the file changes. Undefined if the file cannot be shown; `unavailableReason` then has the cause.
   */
  version?: string;
  unavailableReason?: string;
  /** The errors of the last build. */
  errors: SourceError[];
}

export interface PageState {
  project: string;
  /**
   * `historyVersion` changes when the timeline must be refetched, and `configVersion` when the hooks panel must
   * be.
   */
  historyVersion: string;
  configVersion: string;
  /** The config's error message, if it is invalid. */
  configError?: string;
  lastHookTime?: string;
  openChecks: CheckResult[];
  outputs: Output[];
}

export interface TimelineEntry {
  key: string;
  time: string;
  type: string;
  actor: string;
  title: string;
  step?: number;
  verdict?: Verdict;
  /** The first few of the `fileCount` files. */
  files: { path: string; change: string }[];
  fileCount: number;
  checks: Pick<CheckResult, "id" | "verdict" | "ms">[];
}

export interface TimelinePage {
  /** Newest first. */
  entries: TimelineEntry[];
  total: number;
  /** The `until` values of the adjacent pages. */
  older?: number;
  newer?: number;
}

export interface FileDiff {
  path: string;
  change: string;
  oldMode?: string;
  newMode?: string;
  hunks: { oldStart: number; newStart: number; lines: string[] }[];
  binary?: boolean;
  missing?: string;
}

export interface StepDetail {
  diffs: FileDiff[];
  /** True if some lines or files were omitted. */
  isTruncated: boolean;
  replies: {
    time: string;
    atStop?: boolean;
    report?: { checks: CheckResult[] };
    toAgent?: string;
    toUser?: string;
  }[];
}

export interface UndoScope {
  last: number;
  paths: string[];
}

export interface UndoResult {
  step?: number;
  obstacles: { path: string; why: string }[];
  skipped: { path: string; why: string }[];
  kept: string[];
  troubles?: string[];
}

/** A full-width region of a page, in PDF points from the top of the page. */
export interface PageRegion {
  page: number;
  top: number;
  bottom: number;
}

export interface EditLocation {
  step: number;
  file: string;
  line: number;
  regions: PageRegion[];
}

export interface Rule {
  on: string;
  run: string | string[];
  name?: string;
  matcher?: string;
  files?: string[];
  output?: string;
  timeout?: number;
}

export interface PluginInfo {
  /** The name as listed in the config. */
  name: string;
  enabled: boolean;
  checks: { id: string; kind: string; files: string[] }[];
}

export interface HooksConfig {
  /** A hash of the config's text. An edit request includes the version that it is based on. */
  version: string;
  plugins: PluginInfo[];
  rules: Rule[];
}

export interface ToolInfo {
  check: string;
  root: string;
  version?: string;
  problem?: string;
}

export interface RuleTestResult {
  verdict: Verdict;
  exitDescription: string;
  output: string;
}
