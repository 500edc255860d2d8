import { formatCheckName, type RunningChecks } from "@afteredit/core";
import { createStreamColors } from "./print.ts";

export interface ProgressIndicator {
  showChecks: (runningChecks: RunningChecks) => void;
  end: () => void;
}

const FRAME_INTERVAL_MS = 100;
const SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const ERASE_LINE = "\r\u001B[K";

/**
 * Shows the running checks and their elapsed times on one line of stderr. Returns undefined if stderr is not a
 * terminal.
 */
export function startProgress(): ProgressIndicator | undefined {
  const { stderr } = process;
  if (!stderr.isTTY || process.env.TERM === "dumb") return undefined;
  const colors = createStreamColors(stderr);
  const startTimeByName = new Map<string, number>();
  let names: string[] = [];
  let frameIndex = 0;
  const drawFrame = (): void => {
    const getElapsedSeconds = (name: string): number =>
      Math.floor((Date.now() - (startTimeByName.get(name) ?? 0)) / 1000);
    const text = names.map((name) => `${name} ${getElapsedSeconds(name)} s`).join(", ") || "checking";
    const spinner = colors.cyan(SPINNER.charAt(frameIndex++ % SPINNER.length));
    stderr.write(`${ERASE_LINE}${spinner} ${truncateToColumns(text, (stderr.columns || 80) - 3)}`);
  };
  const timer = setInterval(drawFrame, FRAME_INTERVAL_MS);
  return {
    showChecks(runningChecks) {
      names = runningChecks.map(formatCheckName);
      for (const name of names) if (!startTimeByName.has(name)) startTimeByName.set(name, Date.now());
    },
    end() {
      clearInterval(timer);
      if (frameIndex > 0) stderr.write(ERASE_LINE);
    },
  };
}

/**
 * Truncates `text` to `columns`, because a wrapped line cannot be erased. Counts characters above U+02FF as two
 * columns.
 */
function truncateToColumns(text: string, columns: number): string {
  let width = 0;
  return text.replace(/./gu, (character) =>
    (width += character > "\u02FF" ? 2 : 1) > columns ? "" : character,
  );
}
