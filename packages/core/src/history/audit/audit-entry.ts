// Audit log entries. They never include file contents, prompts or command arguments, which can contain secrets.
import * as z from "zod";
import type { CheckReport, Verdict } from "../../model/report.ts";
import { VERDICTS } from "../../model/reply-constants.ts";
import {
  type Actor,
  isSaved,
  isUnsaved,
  getChangeKind,
  type Step,
  type UnsavedVersion,
} from "../store/step.ts";

export interface LoggedFile {
  path: string;
  change: ReturnType<typeof getChangeKind>;
  /** The git blob ids of the two versions. */
  before?: string;
  after?: string;
  unsaved?: UnsavedVersion["unsaved"];
}

export interface AuditEntry extends Partial<Actor> {
  type: "step" | "undo" | "format" | "verdict" | "denial" | "commit";
  time?: string;
  step?: number;
  tools?: string[];
  files?: LoggedFile[];
  interrupted?: boolean;
  undoes?: number;
  /** The numbers of the steps to which `verdict` applies. */
  steps?: number[];
  verdict?: Verdict;
  checks?: Pick<CheckReport, "id" | "root" | "verdict" | "reason">[];
  atStop?: boolean;
  sentBack?: boolean;
  permission?: "deny" | "ask";
  rule?: string;
  /** The files of a denial or a commit. */
  paths?: string[];
  commit?: string;
  pushed?: boolean;
}

export interface LogRecord extends AuditEntry {
  time: string;
  tree: string;
  /** The id of the checkpoint store to which the step numbers refer. */
  store?: string;
}

const optionalString = z.string().optional();
const optionalStrings = z.array(z.string()).optional();
const recordSchema = z.object({
  time: z.string().refine((time) => Date.parse(time) >= 0),
  tree: z.string(),
  step: z.number().optional(),
  undoes: z.number().optional(),
  ...{
    host: optionalString,
    session: optionalString,
    agent: optionalString,
    rule: optionalString,
    commit: optionalString,
    tools: optionalStrings,
    paths: optionalStrings,
  },
  verdict: z.enum(VERDICTS).optional(),
  steps: z.array(z.number()).optional(),
  files: z.array(z.object({ path: z.string(), change: z.string(), unsaved: optionalString })).optional(),
});

/** Validates the fields of `record`, because a corrupt line can still be valid JSON. */
export function isValidRecord(record: LogRecord): boolean {
  return recordSchema.safeParse(record).success;
}

export function createStepEntry(step: Step): AuditEntry {
  const { time, host, session, agent, tools, interrupted, undoes } = step;
  const files = step.files.map((file) => ({
    path: file.path,
    change: getChangeKind(file),
    before: isSaved(file.before) ? file.before.blob : undefined,
    after: isSaved(file.after) ? file.after.blob : undefined,
    unsaved: [file.before, file.after].find(isUnsaved)?.unsaved,
  }));
  if (undoes !== undefined) return { type: "undo", time, step: step.step, undoes, files };
  return { type: "step", time, step: step.step, host, session, agent, tools, files, interrupted };
}
