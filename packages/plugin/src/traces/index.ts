// For JavaScript test runners: records which functions each test file executes, so that an edit reruns only the
// affected test files. Also exports the other code that runs in test processes: cancellation and backups.
export { FileBackups } from "../backups/file-backups.ts";
export { interceptWrites } from "../backups/intercept-writes.ts";
export { BODY_DURATIONS_NAME, BodyDurations } from "../cancellation/body-durations.ts";
export { BodySupervisor } from "../cancellation/body-supervisor.ts";
export type { TestPhase } from "../api/project.ts";
export type { CompiledModule } from "./module-registry.ts";
export { type TracedRun, TraceStore } from "./trace-store.ts";
export { installProbe, type TraceEvent, watchProcess } from "./watch-process.ts";
