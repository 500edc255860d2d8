import { claudeCodeDiagnosis } from "./claude-code/diagnosis.ts";
import { codexDiagnosis } from "./codex/diagnosis.ts";
import { copilotDiagnosis } from "./copilot/diagnosis.ts";
import { cursorDiagnosis } from "./cursor/diagnosis.ts";
import type { HostDiagnosis } from "./host-diagnosis.ts";
import { geminiDiagnosis } from "./gemini/diagnosis.ts";
import { opencodeDiagnosis } from "./opencode/diagnosis.ts";

export type { HostDiagnosis, SettingsProblem, ParsedSettings, DiagnosisContext } from "./host-diagnosis.ts";
export { type ConfiguredHook, listConfiguredHooks } from "./shared/list-hooks.ts";

/** By host name, with the same keys as `HOOK_INSTALLERS`. */
export const HOST_DIAGNOSES: Record<string, HostDiagnosis> = {
  "claude-code": claudeCodeDiagnosis,
  codex: codexDiagnosis,
  gemini: geminiDiagnosis,
  copilot: copilotDiagnosis,
  opencode: opencodeDiagnosis,
  cursor: cursorDiagnosis,
};
