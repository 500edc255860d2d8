import {
  type FormatResult,
  type Formatter,
  restoreBomAndLineEndings,
  type Project,
  readText,
} from "@afteredit/plugin";
import { createCrashError, Ruff, type RuffStep } from "./ruff.ts";
import { formatsWithRuff } from "./usage.ts";

export function startFormatter(project: Project): Formatter {
  /** ruff's last output for each file. After the next edit, the core passes it again as the previous content. */
  const lastOutput = new Map<string, string>();
  let ruffPromise: Promise<Ruff> | undefined;
  const findRuff = (): Promise<Ruff> => (ruffPromise ??= Ruff.find(project, "format"));
  const isUsed = (): boolean => project.steps.length > 0 || formatsWithRuff(project);
  const setsLineEnding = (step: RuffStep, file: string): boolean =>
    [...step.parsed.getValues("config"), ...step.listConfigFiles([file]).map(readText)].some((config) =>
      /^[^#\n]*line-ending\s*=/m.test(config),
    );

  return {
    async warm() {
      if (isUsed()) await findRuff();
    },

    async format(file, input, signal, encoding): Promise<FormatResult> {
      // Listing the plugin in afteredit.json also starts this check in a project that only lints with ruff.
      if (!isUsed()) return { skipped: "the project does not format with ruff" };
      if (encoding !== "utf8") return { skipped: "ruff formats only UTF-8" };
      const ruff = await findRuff();
      // Of several steps, the last one determines the result.
      const step = (await ruff.findSteps(file)).at(-1);
      if (!step) return { skipped: ruff.describeExclusion(file) };
      if (lastOutput.get(file) === input) return { text: input };

      const result = await step.run(["--stdin-filename", file], { input, signal });
      if (result.exitCode === 0) {
        if (result.stdout === "" && input.trim() !== "") throw createCrashError(result);
        lastOutput.set(file, result.stdout);
        const text = restoreBomAndLineEndings(input, result.stdout);
        if (text === result.stdout || !setsLineEnding(step, file)) return { text };
        return { text: restoreBomAndLineEndings(input.slice(0, 1), result.stdout) };
      }
      const [, line, column, message] = /Failed to parse .*?:(\d+):(\d+): (.*)/.exec(result.stderr) ?? [];
      if (message === undefined) throw createCrashError(result);
      const location = { file, line: Number(line), column: Number(column) };
      return {
        findings: [{ severity: "error", ...location, rule: "invalid-syntax", message, syntax: true }],
      };
    },
  };
}
