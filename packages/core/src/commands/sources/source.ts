import type { ProjectCommand, Scope, Step } from "../model.ts";

/** A command as its source declares it. Discovery derives the rest. */
export interface Declaration extends Pick<ProjectCommand, "name" | "commandLine"> {
  /** The source's term for it: `script`, `target`. */
  noun: string;
  file: string;
  /** Set where the name does not decide these. */
  kind?: ProjectCommand["kind"];
  isDefault?: boolean;
  resolveSteps: (scope: Scope) => Step[];
}

/** Returns the commands that one kind of file declares in `scope.directory`, whose entries are `fileNames`. */
export type CommandSource = (scope: Scope, fileNames: string[]) => Declaration[];
