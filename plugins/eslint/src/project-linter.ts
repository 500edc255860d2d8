import { describeOutOfScope, getStepsOrDefault, type Project, type StepArguments } from "@afteredit/plugin";
import type { Tool } from "@afteredit/plugin/node";
import type * as Eslint from "eslint";
import { matchPaths, parseEslintStep } from "./invocation.ts";
import { type FileConfig, StepLinter } from "./step-linter.ts";
import { requireEslint } from "./tool.ts";

/** The project's ESLint, with the options and the scope of each step of the project's command. */
export class ProjectLinter {
  readonly tool: Tool;
  readonly steps: StepArguments[];
  /** The metadata of each rule that has reported a message. */
  readonly rules: Record<string, Eslint.Rule.RuleMetaData | undefined> = {};
  readonly #linters: StepLinter[];
  /** By file, its config in each linter that lints it. */
  readonly #configs = new Map<string, Map<StepLinter, FileConfig>>();

  /** `observer` runs as an additional rule on each file. */
  static async start(project: Project, observer: Eslint.Rule.RuleModule): Promise<ProjectLinter> {
    const tool = requireEslint(project);
    const steps = getStepsOrDefault(project, ["eslint"]).map(parseEslintStep);
    const linters: StepLinter[] = [];
    for (const parsed of steps) linters.push(await StepLinter.start(project, tool, parsed, observer));
    return new ProjectLinter(tool, steps, linters);
  }

  private constructor(tool: Tool, steps: StepArguments[], linters: StepLinter[]) {
    this.tool = tool;
    this.steps = steps;
    this.#linters = linters;
  }

  /**
   * The union of the configs of all steps that lint `file`, or undefined if none does. Throws if a config is
   * invalid.
   */
  async loadConfig(file: string): Promise<FileConfig | undefined> {
    const [first, ...others] = (await this.#getConfigs(file)).values();
    return first && others.reduce(mergeConfigs, first);
  }

  /** Returns the messages of all steps, which may contain duplicates. */
  async lint(file: string, text: string): Promise<Eslint.Linter.LintMessage[]> {
    const messages: Eslint.Linter.LintMessage[] = [];
    for (const linter of (await this.#getConfigs(file)).keys())
      messages.push(...(await linter.lint(file, text, this.rules)));
    return messages;
  }

  /** Whether an option of a step names `file` as a config or ignore file. */
  isExplicitConfig(file: string): boolean {
    return this.#linters.some(({ explicitConfigFiles }) => explicitConfigFiles.includes(file));
  }

  /** The `skipped` reason for a file that the paths of no step select. */
  describeOutOfScope(file: string): string | undefined {
    const isSelected = this.steps.some((parsed) => matchPaths(parsed, file));
    return isSelected ? undefined : describeOutOfScope(this.steps.map(({ step }) => step));
  }

  async #getConfigs(file: string): Promise<Map<StepLinter, FileConfig>> {
    let configs = this.#configs.get(file);
    if (!configs) {
      configs = new Map();
      for (const linter of this.#linters) {
        const config = await linter.calculateConfig(file);
        if (config) configs.set(linter, config);
      }
      this.#configs.set(file, configs);
    }
    return configs;
  }
}

/** A rule or parser option is enabled in the result if it is in either config. */
function mergeConfigs(first: FileConfig, second: FileConfig): FileConfig {
  const isEnabled = ([, value]: [string, unknown]): boolean =>
    Array.isArray(value) ? value[0] !== 0 && value[0] !== "off" : Boolean(value);
  const merge = <Value>(a: Record<string, Value>, b: Record<string, Value>): Record<string, Value> => ({
    ...a,
    ...Object.fromEntries(Object.entries(b).filter(isEnabled)),
  });
  return {
    parserOptions: merge(first.parserOptions, second.parserOptions),
    rules: merge(first.rules, second.rules),
  };
}
