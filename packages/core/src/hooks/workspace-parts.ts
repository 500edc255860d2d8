import type { RunBackups } from "../backup/run-backups.ts";
import type { CheckStateStore } from "../checks/state/check-state-store.ts";
import type { RunnerClient } from "../checks/runner-client.ts";
import type { Scheduler } from "../checks/scheduler.ts";
import type { History } from "../history/history.ts";
import type { StepRecorder } from "../history/record/step-recorder.ts";
import type { ProjectLoader } from "../projects/project-loader.ts";
import type { RunnerPool } from "../runners/pool.ts";
import type { ChangeDetector } from "../worktree/change-detector.ts";
import type { ToolCallRegistry } from "../worktree/tool-call-registry.ts";
import type { ChangeRecorder } from "./change-recorder.ts";
import type { SessionStore } from "./session-store.ts";

/** The parts that serve one work tree. Each consumer declares the ones that it uses, with `Parts`. */
export interface WorkspaceParts {
  worktreeRoot: string;
  stateDirectory: string;
  /** The process outlives the hook call, so checks can continue in the background. */
  isServer: boolean;
  projectLoader: ProjectLoader;
  toolCalls: ToolCallRegistry;
  changeDetector: ChangeDetector;
  changeRecorder: ChangeRecorder;
  checkStateStore: CheckStateStore;
  scheduler: Scheduler;
  pool: RunnerPool;
  runnerClient: RunnerClient;
  history: History;
  stepRecorder: StepRecorder;
  backups: RunBackups;
  sessions: SessionStore;
  /** Returns whether the state was saved. */
  saveState: () => Promise<boolean>;
}

export type Parts<Name extends keyof WorkspaceParts> = Pick<WorkspaceParts, Name>;
