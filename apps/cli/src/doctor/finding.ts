/** One entry of the doctor's report. `fix` is required if `status` is "problem". */
export type Finding =
  | { status: "ok" | "note"; message: string; fix?: string }
  | { status: "problem"; message: string; fix: string };

export interface Section {
  /** `config`, `tools`, `commands`, `state` or a host's name. */
  name: string;
  findings: Finding[];
}

export const createOkFinding = (message: string): Finding => ({ status: "ok", message });
/** Creates an informational finding, which does not fail the diagnosis. */
export const createNote = (message: string, fix?: string): Finding => ({ status: "note", message, fix });
export const createProblem = (message: string, fix: string): Finding => ({ status: "problem", message, fix });
