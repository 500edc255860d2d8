// Formats audit log entries for the terminal.
import {
  VERDICT_COLORS,
  type LoggedFile,
  escapeControlCharacters,
  type AuditLogItem,
  UNSAVED_REASONS,
} from "@afteredit/core";
import { createStreamColors } from "./print.ts";

const MAX_FILES_SHOWN = 5;
const INDENT = " ".repeat(7);

/**
 * Hides formatter entries and all verdict entries except those at stop: both are displayed as part of their step.
 */
export function isListedEntry({ type, atStop }: AuditLogItem): boolean {
  return type === "verdict" ? atStop === true : type !== "format";
}

export function formatEntry(entry: AuditLogItem, worktreeRoot: string): string[] {
  const { step, kept, files = [] } = entry;
  const stepLabel = step === undefined ? "" : kept ? String(step) : `(${step})`;
  const worktreeLabel = entry.tree === worktreeRoot || kept ? "" : `in ${entry.tree}`;
  const omittedCount = files.length > MAX_FILES_SHOWN + 1 ? files.length - MAX_FILES_SHOWN : 0;
  const details = [
    ...files.slice(0, files.length - omittedCount).map(formatFileChange),
    ...(omittedCount > 0 ? [`and ${omittedCount} more`] : []),
  ];
  const heading =
    formatEntryHeading(stepLabel.padStart(5), entry) +
    (worktreeLabel && `  ${escapeControlCharacters(worktreeLabel)}`);
  return [heading, ...details.map((line) => INDENT + line)];
}

/** Dims the time and the actor to emphasize the action and its verdict. */
export function formatEntryHeading(title: string, entry: AuditLogItem): string {
  const colors = createStreamColors(process.stdout);
  const { verdict, type } = entry;
  const descriptionParts = describeEntry(entry).flatMap((part) => {
    if (!part) return [];
    if (part === verdict) return colors[VERDICT_COLORS[verdict]](escapeControlCharacters(part));
    return type === "denial" ? colors.yellow(escapeControlCharacters(part)) : escapeControlCharacters(part);
  });
  const origin = escapeControlCharacters(
    [formatLocalTime(entry.time), formatActor(entry)].filter(Boolean).join("  "),
  );
  return [colors.bold(title), colors.dim(origin), ...descriptionParts].join("  ");
}

export function formatFileChange({ path, change, unsaved }: LoggedFile): string {
  return escapeControlCharacters(
    `${change} ${path}${unsaved ? ` (not saved: ${UNSAVED_REASONS[unsaved]})` : ""}`,
  );
}

export function formatLocalTime(time: string): string {
  const date = new Date(time);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000)
    .toISOString()
    .slice(0, 19)
    .replace("T", " ");
}

export function formatStepRange(from: number, to: number): string {
  return from >= to ? `step ${from}` : `steps ${from} to ${to}`;
}

export function formatActor({
  host,
  session = "",
  agent,
}: Pick<AuditLogItem, "host" | "session" | "agent">): string {
  return host
    ? `${host} ${[session, ...(agent ? [agent] : [])].map((id) => id.slice(0, 8)).join("/")}`.trim()
    : "";
}

export function describeEntry(entry: AuditLogItem): (string | undefined)[] {
  const { tools = [], paths = [], verdict } = entry;
  switch (entry.type) {
    case "undo":
      return [`undo of ${formatStepRange(entry.undoes ?? 0, (entry.step ?? 0) - 1)}`];
    case "denial": {
      const parts = [
        entry.permission === "ask" ? "asked about" : "denied",
        tools.join(", "),
        paths.join(", "),
      ];
      return [parts.filter(Boolean).join(" "), entry.rule && `(${entry.rule})`];
    }
    case "verdict":
      return [entry.sentBack ? "sent back" : "stopped", verdict];
    case "commit":
      return [`committed ${entry.commit?.slice(0, 7) ?? ""}`, entry.pushed ? "pushed" : undefined];
    default:
      return [tools.join(", "), entry.interrupted ? "(interrupted)" : undefined, verdict];
  }
}
