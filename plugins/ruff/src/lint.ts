import { dirname, join } from "node:path";
import {
  type Change,
  deduplicateFindings,
  type ExecOptions,
  type Finding,
  listAncestorDirectories,
  isFile,
  isInside,
  type Outcome,
  type Project,
  type Runner,
  type Selection,
} from "@afteredit/plugin";
import { readNonUtf8Source } from "./encoding.ts";
import { parseRuffReport } from "./report.ts";
import { Ruff, type RuffStep } from "./ruff.ts";
import { usesRuff } from "./usage.ts";

// These flags override a `fix` setting in the project's config.
const REPORT_ONLY = ["--no-fix", "--no-fix-only", "--output-format=json"];
// Keeps a command line below Windows' limit.
const FILES_PER_CALL = 150;

export async function startLinter(project: Project): Promise<Runner> {
  const ruff = await Ruff.find(project, "check");

  async function selectTargets({ file, deleted, owned, config }: Change): Promise<Selection> {
    if (owned) return { file, targets: deleted ? [] : [{ name: file, why: "it is this file" }] };
    const { root } = project;
    if (!config && !ruff.steps.some((step) => step.listConfigFiles([join(root, "*")]).includes(file)))
      return { file, targets: [] };
    const scope = config && isInside(root, dirname(file)) ? dirname(file) : root;
    const files = (await ruff.listFiles()).filter((name) => /\.pyi?$/.test(name) && isInside(scope, name));
    const nestedProjects = [
      ...new Set(files.flatMap((name) => listAncestorDirectories(dirname(name), root))),
    ].filter((directory) => config && directory !== root && usesRuff(directory));
    const projectFiles = files.filter(
      (name) => !nestedProjects.some((directory) => isInside(directory, name)),
    );
    return { file, targets: projectFiles.map((name) => ({ name, why: "its config changed" })) };
  }

  async function lintFiles(step: RuffStep, files: string[], options: ExecOptions): Promise<Finding[]> {
    const args = options.input === undefined ? files : ["--stdin-filename", ...files];
    const findings = parseRuffReport(await step.run([...REPORT_ONLY, ...args], options), files);
    const canFail = !step.parsed.hasOption("exit-zero");
    return canFail ? findings : findings.map((finding) => ({ ...finding, severity: "warning" }));
  }

  async function lintText(target: string, input: string, signal: AbortSignal): Promise<Outcome> {
    const steps = await ruff.findSteps(target);
    if (steps.length === 0)
      return { target, checked: 0, findings: [], skipped: ruff.describeExclusion(target) };
    const findings: Finding[] = [];
    for (const step of steps) findings.push(...(await lintFiles(step, [target], { input, signal })));
    return { target, checked: 1, findings: deduplicateFindings(findings) };
  }

  async function* lintBatch(files: string[], signal: AbortSignal): AsyncGenerator<Outcome> {
    const stepsByFile = await ruff.findStepsByFile(files.filter(isFile));
    const utf8Files: string[] = [];
    for (const target of files) {
      const unchecked = { target, checked: 0, findings: [] };
      const nonUtf8Source = Boolean(stepsByFile.get(target)?.length) && readNonUtf8Source(target);
      if (nonUtf8Source === false)
        yield { ...unchecked, skipped: isFile(target) ? ruff.describeExclusion(target) : "deleted" };
      else if (nonUtf8Source === undefined) utf8Files.push(target);
      else if (nonUtf8Source.text === undefined) {
        const message = `ruff cannot read ${target}, which is in ${nonUtf8Source.encoding}.`;
        yield { ...unchecked, unverified: { reason: "not-covered", message } };
      } else yield await lintText(target, nonUtf8Source.text, signal);
    }
    const findings: Finding[] = [];
    for (const step of ruff.steps) {
      const selected = utf8Files.filter((file) => stepsByFile.get(file)?.includes(step));
      if (selected.length > 0) findings.push(...(await lintFiles(step, selected, { signal })));
    }
    for (const target of utf8Files)
      yield {
        target,
        checked: 1,
        findings: deduplicateFindings(findings.filter(({ file }) => file === target)),
      };
  }

  return {
    select: (changes) => Promise.all(changes.map(selectTargets)),
    lintText,
    async *run(files, signal) {
      for (let start = 0; start < files.length; start += FILES_PER_CALL)
        yield* lintBatch(files.slice(start, start + FILES_PER_CALL), signal);
    },
  };
}
