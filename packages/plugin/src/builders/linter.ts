import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import type { TargetCheck } from "../api/check.ts";
import { type CommandOptions, readCommandVersion, runCommand, expandCommand } from "./command-template.ts";
import type { ExecResult, Project } from "../api/project.ts";
import type { Finding, Outcome, Runner } from "../api/runner.ts";

interface LinterOptions extends Omit<TargetCheck, "kind" | "start">, CommandOptions {
  /** Parses the command's output for one file. That file is the default for each finding's `file`. */
  parse: (result: ExecResult) => Finding[];
  /** The exit codes that indicate a completed run. Default: 0 and 1. */
  exitCodes?: number[];
}

/** Builds a lint check from a command-line tool that takes one file at a time. */
export function linter(options: LinterOptions): TargetCheck {
  return {
    reproduce: ([file = ""]) => expandCommand(options, file),
    version: (project) => readCommandVersion(project, options),
    ...options,
    kind: "lint",
    start: (project) => startLinter(project, options),
  };
}

function startLinter(project: Project, options: LinterOptions): Runner {
  const { parse, exitCodes = [0, 1] } = options;

  async function lintFile(file: string, signal: AbortSignal): Promise<Finding[]> {
    const result = await runCommand(project, options, file, { signal });
    const findings = exitCodes.includes(result.exitCode) ? parse(result) : [];
    // A non-zero exit code without a parsable finding does not show that the file is clean.
    if (result.exitCode !== 0 && findings.length === 0) {
      throw new Error(
        `Linter "${options.id}" exited with code ${result.exitCode}: ${result.stderr}${result.stdout}`,
      );
    }
    return findings.map((finding) => ({ file, ...finding }));
  }

  async function lintText(file: string, text: string, signal: AbortSignal): Promise<Outcome> {
    const temporaryFile = join(project.cache, randomUUID(), basename(file));
    mkdirSync(dirname(temporaryFile), { recursive: true });
    try {
      writeFileSync(temporaryFile, text);
      const findings = (await lintFile(temporaryFile, signal)).map((finding) => ({
        ...finding,
        ...(resolve(project.root, finding.file ?? temporaryFile) === temporaryFile && { file }),
        message: finding.message.replaceAll(temporaryFile, () => file),
      }));
      // The outcome is partial because the tool may not find its config from `project.cache`.
      return { target: file, checked: 1, findings, partial: true };
    } finally {
      rmSync(dirname(temporaryFile), { recursive: true, force: true });
    }
  }

  return {
    select: (changes) =>
      changes
        .filter(({ owned, deleted }) => owned && !deleted)
        .map(({ file }) => ({ file, targets: [{ name: file, why: "it is this file" }] })),
    async *run(files, signal) {
      for (const target of files) {
        if (!isAbsolute(target) || existsSync(target))
          yield { target, checked: 1, findings: await lintFile(target, signal) };
        else yield { target, checked: 0, findings: [], skipped: "deleted" };
      }
    },
    // A command without `{{file}}` would not read the copy.
    ...(options.command.some((argument) => argument.includes("{{file}}")) && { lintText }),
  };
}
