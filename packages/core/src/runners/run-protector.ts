import type { Check } from "@afteredit/plugin";
import type { RunnerRequest, RunnerResponse } from "./executor.ts";

export interface RunDescription {
  check: Check;
  root: string;
  method: RunnerRequest["method"] | "stop";
  backupDirectory: string;
}

/** Protects the work tree from the writes of a runner. */
export interface RunProtector {
  protectRun: (
    description: RunDescription,
    execute: () => Promise<RunnerResponse>,
  ) => Promise<RunnerResponse>;
}
