export { tryOrUndefined } from "./system/try-or-undefined.ts";
export { type InventoryEntry, listInventory } from "./operations/list-inventory.ts";
export { appendJsonValue, ensureJsonKey, removeJsonValue, setJsonValue } from "./config/json-edit.ts";
export { JsonFile } from "./config/json-file.ts";
export { loadPlugin } from "./config/load-plugin.ts";
export { type PluginCatalog, locatePlugin } from "./config/locate-plugin.ts";
export { findUnmetCondition } from "./config/only-if.ts";
export { parseConfig, ConfigLoader } from "./config/config-loader.ts";
export { createJsonSchema } from "./config/schema.ts";
export { loadResolvedConfig } from "./projects/load-resolved-config.ts";
export type { Dispatcher } from "./hooks/dispatcher.ts";
export type { Environment, HookEvent, HookReply, FileWrite } from "./model/hook-event.ts";
export { toWorktreePath } from "./system/globs.ts";
export { maskReport } from "./guard/mask.ts";
export { createRuleLookup } from "./guard/policy.ts";
export { type LoggedFile, createStepEntry } from "./history/audit/audit-entry.ts";
export type { LogVerification } from "./history/audit/audit-log.ts";
export type { FileDiff } from "./history/store/diff.ts";
export { type LastHook, readLastHook } from "./history/last-hook.ts";
export { HistoryReader, type AuditLogItem, type AuditLogFilter } from "./history/history-reader.ts";
export { loadHistorySettings } from "./history/settings.ts";
export { type Step, type ReplyRecord, UNSAVED_REASONS } from "./history/store/step.ts";
export { undoAndRecheck } from "./operations/undo-and-recheck.ts";
export type { UndoResult, UndoRequest } from "./history/undo/undo-steps.ts";
export { writeAsUser } from "./history/user-write.ts";
export type { ClassifiedFinding, CheckReport, Report, Verdict } from "./model/report.ts";
export { checkFiles, type CheckRequest, type RunningChecks } from "./operations/check-files.ts";
export { detectPlugins } from "./operations/detect-plugins.ts";
export { type Explanation, explainFile } from "./operations/explain-file.ts";
export { type Status, getStatus } from "./operations/get-status.ts";
export { getToolStatuses, type ToolStatus } from "./operations/get-tool-statuses.ts";
export { sanitizeOutput } from "./report/create-report.ts";
export { VERDICT_COLORS, getFindingLevel, formatTerminalReport } from "./report/terminal-report.ts";
export { formatCount, formatList, escapeControlCharacters } from "./system/format-text.ts";
export { formatFindingHeading, formatCheckName, formatCounts } from "./report/format-check.ts";
export { type RuleInput, type RuleResult, runRule } from "./rules/run-rule.ts";
export type { Rule } from "./config/schemas/rules.ts";
export { withFileLock } from "./system/file-lock.ts";
export { createJsonFormat, StateStore } from "./system/state-store.ts";
export { runProcess } from "./system/run-process.ts";
export { readBuildRecords } from "./checks/build-records.ts";
export { getErrorMessage, UserError } from "./system/user-error.ts";
export {
  createDispatcher,
  createWorkspace,
  type Workspace,
  type WorkspaceOptions,
} from "./create-workspace.ts";
export type { WorkspacePaths } from "./model/workspace-paths.ts";
