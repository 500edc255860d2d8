import { formatCount, escapeControlCharacters } from "@afteredit/core";
import { runDiagnostics } from "../doctor/run-diagnostics.ts";
import type { Finding } from "../doctor/finding.ts";
import { formatClosingLine } from "../doctor/inventory.ts";
import { createStreamColors, printLines, printJson } from "./print.ts";

export async function runDoctorCommand(worktreeRoot: string, isJsonOutput: boolean): Promise<void> {
  const report = await runDiagnostics(worktreeRoot);
  process.exitCode = report.ok ? 0 : 1;
  if (isJsonOutput) return printJson(report);
  const { bold, dim, green, red, yellow } = createStreamColors(process.stdout);
  const statusLabels = { ok: green("ok     "), note: yellow("note   "), problem: red("problem") };

  const formatFinding = ({ status, message, fix }: Finding): string[] => {
    const [firstLine, ...remainingLines] = message.split(/\r?\n/).map(escapeControlCharacters);
    const label = status === "problem" ? `${bold("fix:")} ` : "";
    const advice = (fix?.split("\n") ?? []).map(
      (line) => label + (label ? escapeControlCharacters(line) : dim(escapeControlCharacters(line))),
    );
    const detailLines = [...remainingLines.map((line) => `${dim("|")} ${line}`), ...advice];
    return [
      `  ${statusLabels[status]}  ${firstLine ?? ""}`,
      ...detailLines.map((line) => `${" ".repeat(11)}${line}`),
    ];
  };
  const problems = report.sections
    .flatMap(({ findings }) => findings)
    .filter(({ status }) => status === "problem");
  printLines(
    escapeControlCharacters(`afteredit ${report.version} in ${worktreeRoot}`),
    ...report.sections.flatMap(({ name, findings }) => ["", bold(name), ...findings.flatMap(formatFinding)]),
    "",
    bold(
      report.ok
        ? green(formatClosingLine(report.commands))
        : red(`${formatCount(problems.length, "problem")}.`),
    ),
  );
}
