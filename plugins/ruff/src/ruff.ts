import { dirname, join, resolve } from "node:path";
import {
  describeOutOfScope,
  type ExecOptions,
  type ExecResult,
  listAncestorDirectories,
  getPathsOrDefault,
  getStepsOrDefault,
  isFile,
  matchStepPaths,
  type Project,
  type StepArguments,
} from "@afteredit/plugin";
import { findTool, getNestedValue } from "@afteredit/plugin/python";
import {
  isInlineConfig,
  matchPaths,
  parseRuffStep,
  RESULT_OPTION_NAMES,
  SCOPE_OPTION_NAMES,
} from "./invocation.ts";
import { addExtendedConfigs, listConfigFiles, readSetting } from "./usage.ts";

type Subcommand = "check" | "format";

const IGNORE_FILE_NAMES = [".gitignore", ".ignore"];

/** The project's ruff, for one subcommand. It starts in a few milliseconds, so each call is a process. */
export class Ruff {
  readonly steps: RuffStep[];
  readonly #project: Project;

  static async find(project: Project, subcommand: Subcommand): Promise<Ruff> {
    const { program, missingError } = await findTool(project, "ruff");
    if (program === undefined) throw missingError;
    // With `--force-exclude`, a config above the project can exclude all of it.
    const steps = getStepsOrDefault(project, ["ruff", subcommand, "--force-exclude"]);
    return new Ruff(
      project,
      steps.map((step) => new RuffStep(project, program, subcommand, parseRuffStep(step))),
    );
  }

  private constructor(project: Project, steps: RuffStep[]) {
    this.#project = project;
    this.steps = steps;
  }

  /** The steps that process `file`. */
  async findSteps(file: string): Promise<RuffStep[]> {
    return (await this.findStepsByFile([file])).get(file) ?? [];
  }

  async findStepsByFile(files: string[]): Promise<Map<string, RuffStep[]>> {
    const stepsByFile = new Map(files.map((file): [string, RuffStep[]] => [file, []]));
    for (const step of this.steps)
      for (const file of await step.filterIncluded(files)) stepsByFile.get(file)?.push(step);
    return stepsByFile;
  }

  /** The files that the steps may process. */
  async listFiles(): Promise<string[]> {
    return [...new Set((await Promise.all(this.steps.map((step) => step.listFiles()))).flat())];
  }

  /** The `skipped` reason for a file that no step processes. */
  describeExclusion(file: string): string {
    const { steps } = this.#project;
    const isSelected = steps.length === 0 || this.steps.some(({ parsed }) => matchPaths(parsed, file));
    return isSelected ? "ruff excludes it" : describeOutOfScope(steps);
  }
}

/** One step of the project's command. */
export class RuffStep {
  readonly parsed: StepArguments;
  readonly #project: Project;
  readonly #program: string;
  readonly #subcommand: Subcommand;
  /** Valid until a config or ignore file changes, which restarts the runner. */
  readonly #isIncluded = new Map<string, boolean>();
  /** The last result of traversing the step's paths. A file that it lacks may have been created since. */
  #traversed = new Set<string>();

  constructor(project: Project, program: string, subcommand: Subcommand, parsed: StepArguments) {
    this.parsed = parsed;
    this.#project = project;
    this.#program = program;
    this.#subcommand = subcommand;
  }

  /** Runs the subcommand with the step's settings on the files in `args`, whatever the exclusions say. */
  run(args: string[], options?: ExecOptions): Promise<ExecResult> {
    const settings = this.parsed.serializeOptions(RESULT_OPTION_NAMES);
    return this.#execute([this.#subcommand, "--no-force-exclude", ...settings, ...args], options);
  }

  /** The config files that can apply to `files`. */
  listConfigFiles(files: string[]): string[] {
    const explicitFiles = this.parsed
      .getValues("config")
      .flatMap((value) => (isInlineConfig(value) ? [] : resolve(this.parsed.step.directory, value)));
    return [...addExtendedConfigs(explicitFiles), ...this.#listAncestors(files).flatMap(listConfigFiles)];
  }

  async listFiles(): Promise<string[]> {
    const { step, positionals } = this.parsed;
    const files = await this.#showFiles(getPathsOrDefault(step, positionals));
    const passedByHook = step.fileFilter ? await this.#showFiles([this.#project.root]) : [];
    return [...files, ...passedByHook.filter((file) => matchStepPaths(step, [], file))];
  }

  /** ruff's output for an excluded file equals that for a clean one, so inclusion is determined separately. */
  async filterIncluded(files: string[]): Promise<string[]> {
    const selected = files.filter((file) => matchPaths(this.parsed, file));
    const unknown = selected.filter((file) => !this.#isIncluded.has(file));
    const configFiles = unknown.length > 0 ? this.listConfigFiles(unknown) : [];
    const ignoreFiles = this.#listAncestors(unknown).flatMap((directory) =>
      IGNORE_FILE_NAMES.map((name) => join(directory, name)),
    );
    this.#project.restartOn([...configFiles, ...ignoreFiles]);

    const existing = unknown.filter(isFile);
    const found = await this.#findFiles(existing);
    const hasSectionExclude = this.#hasSectionExclude(configFiles);
    for (const file of existing) {
      const isExcluded = !found.has(file) || (hasSectionExclude && (await this.#isExcludedBySection(file)));
      this.#isIncluded.set(file, !isExcluded);
    }
    const included: string[] = [];
    // ruff lists no file that does not exist yet. For such a file only the exclusions can be tested.
    for (const file of selected)
      if (this.#isIncluded.get(file) ?? !(await this.#isForceExcluded(file))) included.push(file);
    return included;
  }

  /** Applies `include`, the top-level exclusions and ignore files as far as ruff does for the step's arguments. */
  async #findFiles(files: string[]): Promise<Set<string>> {
    const { step, positionals } = this.parsed;
    const named = files.filter((file) => matchPaths(this.parsed, file) === "file");
    if (files.some((file) => !named.includes(file) && !this.#traversed.has(file)))
      this.#traversed = new Set(await this.#showFiles(getPathsOrDefault(step, positionals)));
    const traversed = files.filter((file) => this.#traversed.has(file));
    return new Set([...traversed, ...(await this.#showFiles(named))]);
  }

  #hasSectionExclude(configFiles: string[]): boolean {
    const section = this.#subcommand === "check" ? "lint" : "format";
    return (
      this.parsed.getValues("config").some((value) => isInlineConfig(value) && value.includes("exclude")) ||
      configFiles.some((file) => getNestedValue(readSetting(file, section), "exclude") !== undefined)
    );
  }

  /** `--show-files` does not apply `lint.exclude` or `format.exclude`. */
  async #isExcludedBySection(file: string): Promise<boolean> {
    const isNamed = matchPaths(this.parsed, file) === "file";
    if (!(await this.#isForceExcluded(file, isNamed ? [] : ["--force-exclude"]))) return false;
    // `--force-exclude` also applies the top-level exclusions to a directory that the step names.
    return isNamed || (await this.#showFiles([file], ["--force-exclude"])).length > 0;
  }

  /** ruff reports a syntax error unless it excludes the file. */
  async #isForceExcluded(file: string, overrides = ["--force-exclude"]): Promise<boolean> {
    const reportOnly = this.#subcommand === "check" ? ["--no-fix", "--no-fix-only"] : [];
    const args = [
      this.#subcommand,
      ...this.#getScopeOptions(overrides),
      ...reportOnly,
      "--stdin-filename",
      file,
    ];
    return (await this.#execute(args, { input: "(" })).exitCode === 0;
  }

  async #showFiles(paths: string[], overrides: string[] = []): Promise<string[]> {
    if (paths.length === 0) return [];
    const result = await this.#execute([
      "check",
      "--show-files",
      ...this.#getScopeOptions(overrides),
      "--",
      ...paths,
    ]);
    if (result.exitCode !== 0) throw createCrashError(result);
    return result.stdout.split(/\r?\n/).filter(Boolean);
  }

  /** ruff rejects a repeated flag. */
  #getScopeOptions(overrides: string[]): string[] {
    const options = this.parsed.serializeOptions(SCOPE_OPTION_NAMES);
    return [...options.filter((option) => !overrides.includes(option)), ...overrides];
  }

  #listAncestors(files: string[]): string[] {
    return [...new Set(files.flatMap((file) => listAncestorDirectories(dirname(file), this.#project.tree)))];
  }

  #execute([subcommand = "", ...args]: string[], options?: ExecOptions): Promise<ExecResult> {
    const command = [this.#program, subcommand, "--no-cache", ...args];
    return this.#project.exec(command, {
      ...options,
      cwd: this.parsed.step.directory,
      env: { NO_COLOR: "1" },
    });
  }
}

export function createCrashError({ exitCode, stderr }: ExecResult): Error {
  return new Error(`ruff exited with code ${exitCode}: ${stderr}`);
}
