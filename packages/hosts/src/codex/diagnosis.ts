import { join } from "node:path";
import type { HostDiagnosis } from "../host-diagnosis.ts";

export const codexDiagnosis: HostDiagnosis = {
  program: "codex",
  listSettingsFiles: ({ home, env }) => [join(env.CODEX_HOME || join(home, ".codex"), "hooks.json")],
};
