import { type FileDiff, escapeControlCharacters } from "@afteredit/core";
import { openHistory } from "./open-history.ts";
import { printJson } from "./print.ts";

const COLOR_CODES: Record<string, number> = { "+": 32, "-": 31, "@": 36 };
const BOLD_CODE = 1;

/** Writes the exact bytes as a patch if stdout is not a terminal. On a terminal, escapes control characters. */
export async function runDiffCommand(
  worktreeRoot: string,
  stepNumber: number | undefined,
  isJsonOutput: boolean,
): Promise<void> {
  const history = await openHistory(worktreeRoot);
  const step = history.readStep(stepNumber);
  const files = history.diffStep(step);
  if (isJsonOutput) return printJson({ step: step.step, files });
  const { stdout } = process;
  const colorizeLine = (line: string, code: number | undefined): string =>
    code !== undefined && stdout.isTTY && stdout.hasColors() ? `\x1b[${code}m${line}\x1b[0m` : line;
  for (const file of files) {
    stdout.write(
      formatDiffHeader(file)
        .map((line) => `${colorizeLine(line, BOLD_CODE)}\n`)
        .join(""),
    );
    const lines = file.hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
      `@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`,
      ...lines,
    ]);
    const outputLines = stdout.isTTY
      ? lines.map((line) =>
          colorizeLine(escapeControlCharacters(line.replace(/\r$/, "")), COLOR_CODES[line.charAt(0)]),
        )
      : lines;
    stdout.write(outputLines.map((line) => `${line}\n`).join(""), stdout.isTTY ? "utf8" : file.encoding);
  }
}

function formatDiffHeader({ path, change, oldMode, newMode, hunks, binary, missing }: FileDiff): string[] {
  const [oldPath, newPath] = [quotePath(`a/${path}`), quotePath(`b/${path}`)];
  const [oldLabel, newLabel] = [
    change === "created" ? "/dev/null" : oldPath,
    change === "deleted" ? "/dev/null" : newPath,
  ];
  if (missing !== undefined) return [`# ${change} ${quotePath(path)}, not saved: ${missing}`];
  const lines = [`diff --git ${oldPath} ${newPath}`];
  if (oldMode === undefined) lines.push(`new file mode ${newMode ?? ""}`);
  else if (newMode === undefined) lines.push(`deleted file mode ${oldMode}`);
  else if (oldMode !== newMode) lines.push(`old mode ${oldMode}`, `new mode ${newMode}`);
  if (binary) lines.push(`Binary files ${oldLabel} and ${newLabel} differ`);
  return hunks.length > 0 ? [...lines, `--- ${oldLabel}`, `+++ ${newLabel}`] : lines;
}

/** Quotes `path` in the same way as git. */
function quotePath(path: string): string {
  const escapeAsOctal = (character: string): string =>
    [...Buffer.from(character)].map((byte) => `\\${byte.toString(8).padStart(3, "0")}`).join("");
  const escaped = path.replace(/["\\]/g, "\\$&").replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, escapeAsOctal);
  return escaped === path ? path : `"${escaped}"`;
}
