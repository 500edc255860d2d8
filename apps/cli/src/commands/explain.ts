import { type Explanation, formatCheckName, escapeControlCharacters } from "@afteredit/core";
import { executeJob } from "../client/connection.ts";
import { createStreamColors, printLines, printJson } from "./print.ts";

export async function runExplainCommand(
  worktreeRoot: string,
  file: string,
  isJsonOutput: boolean,
): Promise<void> {
  const explanation = await executeJob(worktreeRoot, { job: "explain", file });
  if (isJsonOutput) return printJson(explanation);
  printLines(
    createStreamColors(process.stdout).bold(escapeControlCharacters(explanation.file)),
    ...(explanation.message ? [escapeControlCharacters(explanation.message)] : []),
    ...explanation.checks.flatMap(formatCheckExplanation),
  );
}

function formatCheckExplanation(check: Explanation["checks"][number]): string[] {
  const { cyan, dim, yellow } = createStreamColors(process.stdout);
  const targets = check.selection.map(
    ({ name, why, guess }) =>
      `${escapeControlCharacters(name)}${dim(`: ${escapeControlCharacters(why)}`)}${guess ? yellow(" (a guess)") : ""}`,
  );
  const fallbackMessage = check.message ?? (check.skipped ? `skipped: ${check.skipped}` : "no target");
  const details =
    targets.length > 0
      ? targets
      : fallbackMessage.split("\n").map((line) => yellow(escapeControlCharacters(line)));
  return [
    `${cyan(formatCheckName(check))} (${check.kind}) ${check.why}`,
    ...details.map((line) => `  ${line}`),
  ];
}
