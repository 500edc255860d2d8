import type { Project } from "@afteredit/plugin";
import type { PytestSettings } from "../select/test-files.ts";

export interface Failure {
  message: string;
  file: string;
  line: number | null;
  column?: number | null;
  test?: string;
  /** The function that raised, if it is not in the test's file. */
  origin?: string;
  syntax?: boolean;
}

/** A test function or class that the project's command excludes. */
export interface DeselectedTest {
  name: string;
  /** Empty unless its file is one of the job's `editedFiles`. */
  source: string;
}

/** A part of a run: one test file, or the startup or shutdown if `file` is null. */
export interface RunSegment {
  file: string | null;
  /** The qualified names of the executed functions, by file. */
  executed: Record<string, string[]>;
  /** The files and directories that were read. */
  read: string[];
  /** True if it had effects that cannot be recorded, such as starting a process. */
  isUntraceable: boolean;
}

export interface Recording {
  segments: RunSegment[];
  /** The longer of the collection time and the slowest test setup. */
  startupSeconds: number;
}

/** The events that afteredit_plugin.py writes. The last event of a run is `ProcessExit`. */
export type PytestEvent =
  | { settings: PytestSettings }
  | { pid: number }
  | { testPhase: Parameters<Project["reportTestPhase"]>[0] }
  | { collectionFinished: true }
  | { targets: string[]; finding: Failure }
  // `tests` is null if pytest did not collect the target.
  | {
      done: string;
      checked: number;
      tests: { ran: string[]; skipped: string[] } | null;
      deselected?: DeselectedTest[];
    }
  | { end: true; externalCopy: { name: string; file: string } | null }
  | { recording: Recording }
  | ProcessExit;

export interface ProcessExit {
  exitCode: number;
  output: string;
}
