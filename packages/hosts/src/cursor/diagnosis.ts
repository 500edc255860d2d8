import { join } from "node:path";
import type { HostDiagnosis } from "../host-diagnosis.ts";

export const cursorDiagnosis: HostDiagnosis = {
  program: "cursor",
  listSettingsFiles: ({ home }) => [join(home, ".cursor", "hooks.json")],
  getHookVariables: (_, { tree }) => ({ CURSOR_PROJECT_DIR: tree }),
};
