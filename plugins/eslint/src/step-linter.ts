import { basename, dirname } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { type Project, type StepArguments, Unverified } from "@afteredit/plugin";
import { findConfigFiles, restartOnConfig, type Tool } from "@afteredit/plugin/node";
import type * as Eslint from "eslint";
import {
  addLeadingDot,
  createFlatOptions,
  createLegacyOptions,
  parseStructuredValues,
} from "./constructor-options.ts";
import { matchPaths } from "./invocation.ts";
import { FLAT_CONFIG, LEGACY_CONFIG, usesEslint } from "./project.ts";

/** The parts of a file's flat or legacy config that the plugin reads. */
export interface FileConfig {
  parserOptions: Record<string, unknown>;
  rules: Record<string, unknown[] | undefined>;
}

interface CalculatedConfig extends Partial<FileConfig> {
  parser?: unknown;
  languageOptions?: { parserOptions?: Record<string, unknown> };
}

/** The project's ESLint with the options of one step. It never fixes, and keeps no cache file. */
export class StepLinter {
  /** The config and ignore files that the step's options name. */
  readonly explicitConfigFiles: string[];
  readonly #project: Project;
  readonly #parsed: StepArguments;
  readonly #eslint: Eslint.ESLint;
  readonly #isFlat: boolean;
  readonly #extensions: string[] | undefined;
  readonly #watchedDirectories = new Set<string>();

  /** `observer` runs as an additional rule on each file. */
  static async start(
    project: Project,
    tool: Tool,
    parsed: StepArguments,
    observer: Eslint.Rule.RuleModule,
  ): Promise<StepLinter> {
    const isFlat = usesFlatConfig(project, tool, parsed);
    const { loadESLint, ESLint } = tool.require(tool.directory) as Pick<typeof Eslint, "ESLint"> & {
      loadESLint?: (options: { useFlatConfig: boolean }) => Promise<typeof Eslint.ESLint>;
    };
    if (isFlat && !loadESLint)
      throw new Unverified(
        "tool-missing",
        `eslint ${tool.version} is too old for a flat config. Install 8.57 or later.`,
      );
    if (!isFlat && (tool.major >= 10 || (project.steps.length === 0 && !usesEslint(project)))) {
      const message = `eslint ${tool.version} found no config in a format that it supports. Create eslint.config.js.`;
      throw new Unverified("not-covered", message);
    }
    const explicitFiles = ["config", "ignore-path"].flatMap((name) => parsed.resolvePaths(name));
    restartOnConfig(project, explicitFiles);
    const EslintClass = (await loadESLint?.({ useFlatConfig: isFlat })) ?? ESLint;
    const values = parseStructuredValues(tool, parsed);
    const options = isFlat
      ? await createFlatOptions(parsed, values, observer)
      : createLegacyOptions(parsed, values, observer);
    return new StepLinter(project, parsed, new EslintClass(options), isFlat, explicitFiles, values.ext);
  }

  private constructor(
    project: Project,
    parsed: StepArguments,
    eslint: Eslint.ESLint,
    isFlat: boolean,
    explicitConfigFiles: string[],
    extensions: string[] | undefined,
  ) {
    this.#project = project;
    this.#parsed = parsed;
    this.#eslint = eslint;
    this.#isFlat = isFlat;
    this.explicitConfigFiles = explicitConfigFiles;
    this.#extensions = extensions?.map(addLeadingDot);
  }

  /** Returns undefined if the step does not lint `file`. Throws if the config is invalid. */
  async calculateConfig(file: string): Promise<FileConfig | undefined> {
    const match = matchPaths(this.#parsed, file);
    if (match === undefined) return undefined;
    this.#watchConfigFiles(this.#isFlat ? this.#project.root : dirname(file));
    this.#watchConfigFiles(this.#parsed.step.directory);
    if (await this.#eslint.isPathIgnored(file)) return undefined;
    const config = (await this.#eslint.calculateConfigForFile(file)) as CalculatedConfig;
    if (!this.#isFlat && match === "directory" && !(await this.#hasLegacyExtension(file, config)))
      return undefined;
    const { languageOptions, parserOptions = {}, rules = {} } = config;
    return { parserOptions: languageOptions?.parserOptions ?? parserOptions, rules };
  }

  /** Adds the metadata of each rule that reports a message to `rules`. */
  async lint(file: string, text: string, rules: object): Promise<Eslint.Linter.LintMessage[]> {
    const [result] = await this.#eslint.lintText(text, { filePath: file });
    if (!result) throw new Error(`eslint returned no result for ${file}.`);
    Object.assign(rules, this.#eslint.getRulesMetaForResults([result]));
    // `--quiet` hides warnings, but `--max-warnings` still counts them.
    if (this.#parsed.getValue("max-warnings") === "0")
      return result.messages.map((message) => ({ ...message, severity: 2 }));
    return result.messages.filter(({ severity }) => severity === 2 || !this.#parsed.hasOption("quiet"));
  }

  /** A legacy config matches every file, so the extension decides whether a directory argument includes one. */
  async #hasLegacyExtension(file: string, config: CalculatedConfig): Promise<boolean> {
    if (this.#extensions) return this.#extensions.some((extension) => file.endsWith(extension));
    if (this.#project.steps.length === 0)
      return (config.parser ? /\.([cm]?[jt]sx?|vue|svelte|astro)$/ : /\.[cm]?jsx?$/).test(file);
    // Without `--ext`, ESLint takes `.js` files and those that an entry of `overrides` matches.
    if (file.endsWith(".js")) return true;
    return !isDeepStrictEqual(config, await this.#eslint.calculateConfigForFile(`${file}.unmatched`));
  }

  #watchConfigFiles(directory: string): void {
    if (this.#watchedDirectories.has(directory)) return;
    const paths = { root: directory, tree: this.#project.tree };
    restartOnConfig(this.#project, findConfigFiles(paths, this.#isFlat ? FLAT_CONFIG : LEGACY_CONFIG));
    // Configs often take their ignore patterns from it.
    this.#project.restartOn(findConfigFiles(this.#project, /^\.gitignore$/));
    this.#watchedDirectories.add(directory);
  }
}

function usesFlatConfig(project: Project, tool: Tool, parsed: StepArguments): boolean {
  const { ESLINT_USE_FLAT_CONFIG: setting } = project.env;
  if (tool.major < 10 && (setting === "true" || setting === "false")) return setting === "true";
  const roots = [project.root, parsed.step.directory];
  if (roots.some((root) => findConfigFiles({ root, tree: project.tree }, FLAT_CONFIG).length > 0))
    return true;
  const configFile = parsed.getValue("config");
  const namesFlatConfig = configFile !== undefined && !LEGACY_CONFIG.test(basename(configFile));
  return tool.major >= 9 && (namesFlatConfig || parsed.hasOption("no-config-lookup"));
}
