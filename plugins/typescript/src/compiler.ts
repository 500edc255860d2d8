// The interface of both compilers: the JavaScript one (TypeScript 5 and 6) and the native one (7).
import type { PreviousContent, Finding } from "@afteredit/plugin";

/** A tsconfig with its `extends` chain applied. */
export interface Config {
  path: string;
  /** The files that `files` and `include` match. Imports may add more to the program. */
  rootFiles: Set<string>;
  /** Paths of tsconfig files. */
  references: string[];
  /** Absolute patterns. */
  exclude: string[];
  /** The directory to which a build would emit declarations. */
  outputDirectory?: string;
  /** A build would emit declarations, which can have errors of their own. */
  emitsDeclarations: boolean;
  /** The `noCheck` option, which disables type checking. */
  noCheck: boolean;
  /** The tsconfig has errors, so the other fields may be incomplete. */
  hasErrors: boolean;
}

export interface Diagnosis {
  findings: Finding[];
  /** Every file of the program. */
  files: string[];
  /** False if syntax or option errors stopped the compiler before type checking. */
  isTypeChecked: boolean;
}

export interface Compiler {
  /** Reads the disk again. The in-process compiler also overlays `texts` until the next call. */
  refresh: (texts?: PreviousContent[]) => void;
  loadConfig: (path: string) => Config | Promise<Config>;
  listProgramFiles: (config: Config) => string[] | Promise<string[]>;
  diagnose: (config: Config, signal?: AbortSignal) => Promise<Diagnosis>;
}
