// One latexmk run for one document: its paths in the mirror, and the code that restricts latexmk to building.
import { mkdirSync } from "node:fs";
import { dirname, join, parse, relative, resolve } from "node:path";
import { type ExecResult, isInside, type Project, readText } from "@afteredit/plugin";
import { type Engine, LATEXMK_ENGINE_FLAGS } from "../source/engines.ts";
import type { Mirror } from "./mirror.ts";
import { type LatexmkCommand, type LatexmkSettings, runLatexmk } from "./settings.ts";

export interface LatexmkJob {
  project: Project;
  mirror: Mirror;
  command: LatexmkCommand;
  settings: LatexmkSettings;
  document: string;
  /** TeX's working directory, in the mirror. */
  workingDirectory: string;
  /** The mirror paths, without extension, of the auxiliary files and of the PDF. */
  jobPath: string;
  outputPath: string;
  /** The same paths for the project's own build. They can be outside the work tree. */
  projectJobPath: string;
  projectOutputPath: string;
}

export interface RunOptions {
  /** Used if the configuration selects no engine. */
  engine: Engine;
  /** The rules to run even if latexmk considers them up to date. */
  force: keyof typeof GO_MODES;
  /** The work tree files in the mirror. */
  files: string[];
  signal?: AbortSignal;
}

const GO_MODES = { none: 0, all: 1, engine: 3 };

// Values arrive in environment variables, so no path is interpolated into Perl code.
const INITIALIZATION_CODE = String.raw`
  $preview_mode = $preview_continuous_mode = $printout_mode = $cleanup_mode = $cleanup_only = $dependents_list = 0;
  $compiling_cmd = $success_cmd = $warning_cmd = $failure_cmd = $out2_dir = '';
  $recorder = 1;
  ($go_mode, $out_dir, $aux_dir, $jobname) = @ENV{map { "AFTEREDIT_LATEXMK_$_" } qw(GO_MODE OUT_DIR AUX_DIR JOBNAME)};
  sub afteredit_run { my $status = system @_; warn "$_[0]: not found\n" if $status == -1; return $status; }
  sub afteredit_glossary { my ($name, $path) = fileparse($_[0]); return afteredit_run('makeglossaries', '-d', $path, $name); }
  sub afteredit_nomenclature { return afteredit_run('makeindex', '-s', 'nomencl.ist', '-o', "$_[0].nls", "./$_[0].nlo"); }
  for my $rule (split(/,/, $ENV{AFTEREDIT_LATEXMK_RULES})) {
    my ($from, $to, $function) = split / /, $rule;
    add_cus_dep($from, $to, 0, $function) unless grep { /^\Q$from $to / } @cus_dep_list;
  }`;

export function createJob(
  base: Pick<LatexmkJob, "project" | "mirror" | "command" | "settings" | "document">,
): LatexmkJob {
  const { mirror, command, settings, document } = base;
  const projectDirectory = settings.changesDirectory ? dirname(document) : command.directory;
  const workingDirectory = mirror.toMirrorPath(projectDirectory);
  const jobName = (settings.jobName || "%A").replaceAll("%A", () => parse(document).name);
  const resolveJobPaths = (directory: string): [string, string] => {
    const projectPath = mirror.toWorktreePath(resolve(projectDirectory, directory, jobName));
    const mirrorPath = mirror.toMirrorPath(projectPath);
    return [
      isInside(mirror.root, mirrorPath) ? mirrorPath : join(workingDirectory, "afteredit-output", jobName),
      projectPath,
    ];
  };
  const [jobPath, projectJobPath] = resolveJobPaths(settings.auxDirectory);
  const [outputPath, projectOutputPath] = resolveJobPaths(settings.outputDirectory);
  return { ...base, workingDirectory, jobPath, outputPath, projectJobPath, projectOutputPath };
}

export async function runJob(job: LatexmkJob, options: RunOptions): Promise<ExecResult> {
  const { project, mirror, command, settings, document, workingDirectory, jobPath, outputPath } = job;
  const { engine, force, files, signal } = options;
  // `\include{part/one}` writes part/one.aux. With -file-line-error, latexmk does not create that directory.
  const sourceDirectories = new Set(
    files.filter((file) => file.endsWith(".tex")).map((file) => dirname(mirror.toMirrorPath(file))),
  );
  for (const directory of sourceDirectories)
    if (isInside(workingDirectory, directory))
      mkdirSync(join(dirname(jobPath), relative(workingDirectory, directory)), { recursive: true });

  const rules = listDefaultRules(job);
  const documentArgument = relative(command.directory, document);
  const args = [
    ...(settings.pdfMode === 0 ? [LATEXMK_ENGINE_FLAGS[engine]] : []),
    ...["-interaction=nonstopmode", "-file-line-error", "-synctex=1", "-e", INITIALIZATION_CODE],
    documentArgument.startsWith("-") ? `./${documentArgument}` : documentArgument,
  ];
  const env = {
    AFTEREDIT_LATEXMK_GO_MODE: String(GO_MODES[force]),
    AFTEREDIT_LATEXMK_OUT_DIR: relative(workingDirectory, dirname(outputPath)),
    AFTEREDIT_LATEXMK_AUX_DIR: relative(workingDirectory, dirname(jobPath)) || ".",
    AFTEREDIT_LATEXMK_JOBNAME: settings.jobName,
    AFTEREDIT_LATEXMK_RULES: rules,
  };
  const result = await runLatexmk(project, mirror, command, { args, env, signal });
  // Only a pass shows which glossaries the document declares.
  const hasNewRules =
    result.exitCode === 0 &&
    !listDefaultRules(job)
      .split(",")
      .every((rule) => rules.includes(rule));
  return hasNewRules ? runJob(job, { ...options, force: "engine" }) : result;
}

/** Returns comma-separated "FROM TO FUNCTION" custom dependencies. A rule of the rc file takes precedence. */
function listDefaultRules({ jobPath }: LatexmkJob): string {
  const aux = readText(`${jobPath}.aux`);
  const glossaries = aux.includes("\\@istfilename")
    ? [...aux.matchAll(/^\\@newglossary\{.*?\}\{.*?\}\{([\w-]+)\}\{([\w-]+)\}/gm)]
    : [];
  return [
    ...glossaries.map(([, to = "", from = ""]) => `${from} ${to} afteredit_glossary`),
    "nlo nls afteredit_nomenclature",
  ].join(",");
}
