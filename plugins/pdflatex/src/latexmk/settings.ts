// Starts latexmk in a mirror, and queries it for the values that its rc files and arguments set.
import { mkdirSync } from "node:fs";
import { devNull } from "node:os";
import { resolve } from "node:path";
import { type ExecResult, isFile, type Project } from "@afteredit/plugin";
import type { Mirror } from "./mirror.ts";

export interface LatexmkCommand {
  executable: string;
  /** The working directory, in the work tree. */
  directory: string;
  /** Options only, no document. */
  args: string[];
  /** It is a step of the project's command, so `args` is complete. */
  isDeclared: boolean;
}

export interface LatexmkSettings {
  /** 0 if nothing selects a method to make a PDF. */
  pdfMode: number;
  changesDirectory: boolean;
  /** The next three are as configured: empty, relative or absolute. `jobName` can contain `%A`. */
  jobName: string;
  outputDirectory: string;
  auxDirectory: string;
  /** Work tree paths. */
  defaultFiles: string[];
  rcFiles: string[];
}

/** latexmk rejected an rc file or an argument. */
export class LatexmkConfigError extends Error {
  override readonly name = "LatexmkConfigError";
  readonly file: string | undefined;

  constructor(message: string, file: string | undefined) {
    super(message);
    this.file = file;
  }
}

export const LATEXMK_INSTALL_COMMAND = "apt-get install latexmk, or tlmgr install latexmk";

const MARKER = "\0afteredit-settings\0";
// `-e` code runs after the rc files and the preceding options. `$out2_dir` exists since latexmk 4.84.
const PRINT_SETTINGS = String.raw`
  my %excluded = map { $_ => 1 } map { -e $_ ? $_ : glob $_ } @default_excluded_files;
  my @documents = grep { !$excluded{$_} } map { -e $_ ? $_ : glob $_ } @default_files;
  print "\0afteredit-settings\0", join("\0", $pdf_mode, $do_cd ? 1 : 0, $jobname, $out2_dir || $out_dir,
    $aux_dir || $out_dir, join("\n", @documents), join("\n", @rc_files_read), "");
  exit 0;`;

export function runLatexmk(
  project: Project,
  mirror: Mirror,
  command: LatexmkCommand,
  { args, env, signal }: { args: string[]; env?: Record<string, string>; signal?: AbortSignal },
): Promise<ExecResult> {
  const { directory } = command;
  const cwd = mirror.toMirrorPath(directory);
  mkdirSync(cwd, { recursive: true });
  const executable = /[/\\]/.test(command.executable)
    ? resolve(directory, command.executable)
    : command.executable;
  return project.exec([executable, ...command.args, ...args], {
    cwd,
    // With GIT_WORK_TREE, `git describe --dirty` in an rc file compares the work tree and not the partial mirror.
    env: { PWD: cwd, GIT_WORK_TREE: project.tree, GIT_OPTIONAL_LOCKS: "0", max_print_line: "100000", ...env },
    input: "",
    signal,
    install: LATEXMK_INSTALL_COMMAND,
  });
}

export async function evaluateSettings(
  project: Project,
  mirror: Mirror,
  command: LatexmkCommand,
  signal?: AbortSignal,
): Promise<LatexmkSettings> {
  // An rc file without `$pdf_mode` is used with a flag such as `-pdf`, so a distribution's default engine must not apply.
  const env = command.isDeclared || project.env.LATEXMKRCSYS ? undefined : { LATEXMKRCSYS: devNull };
  const { exitCode, stdout, stderr } = await runLatexmk(project, mirror, command, {
    args: ["-e", PRINT_SETTINGS],
    env,
    signal,
  });
  const toWorktreePath = (name: string): string =>
    mirror.toWorktreePath(resolve(mirror.toMirrorPath(command.directory), name));
  const fields = stdout.split(MARKER)[1]?.split("\0");
  if (!fields) {
    const rcName = /Initialization file '(.*)' gave an error/.exec(stderr)?.[1];
    const message = `latexmk exited with ${exitCode} while reading its configuration: ${stderr.trim().slice(0, 600)}`;
    throw new LatexmkConfigError(message, rcName && toWorktreePath(rcName));
  }
  const [
    pdfMode,
    changesDirectory,
    jobName = "",
    outputDirectory = "",
    auxDirectory = "",
    documents = "",
    rcFiles = "",
  ] = fields;
  const parsePaths = (list: string): string[] => list.split(/\r?\n/).filter(Boolean).map(toWorktreePath);
  return {
    pdfMode: Number(pdfMode),
    changesDirectory: changesDirectory === "1",
    jobName,
    outputDirectory,
    auxDirectory,
    defaultFiles: parsePaths(documents)
      .map((file) => file.replace(/(\.tex)?$/, ".tex"))
      .filter(isFile),
    rcFiles: parsePaths(rcFiles).filter(isFile),
  };
}
