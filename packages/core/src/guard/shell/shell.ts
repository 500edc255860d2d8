import { resolve } from "node:path";
import { convertGitBashPath } from "../../system/windows.ts";
import {
  type Access,
  type CommandEffects,
  type Exposable,
  type FileAccess,
  type GitSelection,
  SECRET_VALUE,
} from "../access.ts";
import type { Output } from "./output.ts";

/** A simple command after word expansion. */
export interface Invocation {
  name: string;
  args: string[];
  /** Undefined if stdin is neither piped nor redirected. */
  input?: Output;
  shell: Shell;
  /** Analyzes a nested command. */
  runCommand: (words: string[], shell: Shell, input?: Output) => Output;
  runScript: (text: string, shell: Shell) => Output;
}

export type Handler = (invocation: Invocation) => Output | undefined;

/** The state that all subshells of a command line share. */
export interface CommandAnalysis extends CommandEffects {
  accesses: Access[];
  /** What the commands so far have staged, committed or stashed. */
  gitSelections: GitSelection[];
  /** The reads that have loaded an env file, until a command follows that can use its variables. */
  unusedLoads: Exposable[];
  /** The files that cannot exist in the current branch of a conditional. */
  absentFiles: string[];
  /** `set -x` or the like makes the shell print the values of variables. */
  isTracing?: boolean;
  /** The paths that `find` produced. */
  incidentalPaths: Set<string>;
  /** Whether `file` must be kept when a long file list is truncated. */
  isRelevant: (file: string) => boolean;
  vendored: string[];
  remainingSteps: number;
  deadline: number;
}

const MAX_DEPTH = 30;
const SHELL_VARIABLE = /^([^A-Za-z_].*|PIPESTATUS|RANDOM|SECONDS|LINENO|HOSTNAME|OSTYPE|E?UID|PPID|BASH\w*)$/;

/** The state of a simulated shell. No command is executed. */
export class Shell {
  readonly analysis: CommandAnalysis;
  readonly variables: Map<string, string | undefined>;
  cwd: string;
  /** The guarded env files whose variables are set. */
  envFiles: string[] = [];
  #depth = 0;

  constructor(analysis: CommandAnalysis, cwd: string, variables: Iterable<[string, string | undefined]>) {
    this.analysis = analysis;
    this.cwd = cwd;
    this.variables = new Map(variables);
  }

  fork(directory = "."): Shell {
    if (this.#depth >= MAX_DEPTH) throw new RangeError(`Subshell depth exceeds MAX_DEPTH=${MAX_DEPTH}.`);
    const subshell = new Shell(this.analysis, this.resolvePath(directory), this.variables);
    subshell.#depth = this.#depth + 1;
    subshell.envFiles = this.envFiles;
    return subshell;
  }

  /** An env file can load others, so after one is loaded an unknown variable counts as secret. */
  getVariable(name: string): string | undefined {
    if (name === "PWD") return this.cwd;
    const mayBeLoaded = this.envFiles.length > 0 && !this.variables.has(name) && !SHELL_VARIABLE.test(name);
    return mayBeLoaded ? SECRET_VALUE : this.variables.get(name);
  }

  /** Counts a command or a loop iteration. Throws if the step limit or the deadline is exceeded. */
  countStep(): void {
    if (this.analysis.remainingSteps-- < 0 || performance.now() > this.analysis.deadline)
      throw new RangeError("Command analysis exceeded its step limit or its deadline.");
  }

  resolvePath(word: string): string {
    const path = word.replaceAll("\0", "");
    return resolve(this.cwd, process.platform === "win32" ? convertGitBashPath(path) : path);
  }

  /** Records an access to each file in `words`, and returns those accesses. */
  recordAccesses(kind: FileAccess["kind"], words: (string | undefined)[]): FileAccess[] {
    const accesses = words.flatMap((word) =>
      word && word !== "-" ? { kind, file: this.resolvePath(word) } : [],
    );
    for (const access of accesses) this.analysis.accesses.push(access);
    return accesses;
  }
}

/** Expands `table`, whose keys are space-separated command names, to one entry per name. */
export function createHandlerEntries(table: Record<string, Handler>): [string, Handler][] {
  return Object.entries(table).flatMap(([names, handler]) =>
    names.split(" ").map((name): [string, Handler] => [name, handler]),
  );
}
