// The inventory of the project's commands, as `init` and `doctor` show it.
import { formatCount, type InventoryEntry, formatList, escapeControlCharacters } from "@afteredit/core";
import { CONFIG_FILE } from "@afteredit/core/paths";
import { type Finding, createNote, createOkFinding, createProblem } from "./finding.ts";

const HEADINGS = { edit: "At each edit", stop: "At stop", never: "Not checked" } as const;
const MAX_LISTED_NAMES = 6;
const MAX_COMMAND_LENGTH = 160;

interface InventoryGroup {
  entry: InventoryEntry;
  description: string;
}

export function formatInventory(entries: InventoryEntry[]): string[] {
  const groups = groupEntries(entries);
  return Object.entries(HEADINGS).flatMap(([when, heading]) => {
    const lines = groups
      .filter(({ entry }) => entry.when === when)
      .map(({ description }) => `  ${description}`);
    return lines.length > 0 ? [`${heading}:`, ...lines] : [];
  });
}

/** A default test command that nothing runs is a problem, unless the config turns it off. */
export function createInventoryFindings(entries: InventoryEntry[]): Finding[] {
  return groupEntries(entries).map(({ entry, description }) => {
    const message = `${HEADINGS[entry.when]}: ${description}`;
    if (entry.missingProgram !== undefined)
      return createProblem(message, `Install ${entry.missingProgram}: it is not on PATH.`);
    if (entry.when !== "never") return createOkFinding(message);
    if (!isUncheckedTest(entry) || !entry.isDefault || entry.isTurnedOff) return createNote(message);
    return createProblem(
      message,
      `In ${CONFIG_FILE}, set "checks": { "command/test": { "command": "..." } } to a command that runs the tests once.`,
    );
  });
}

/** Returns the closing line of a report without problems. */
export function formatClosingLine(entries: InventoryEntry[]): string {
  const uncheckedCount = entries.filter(isUncheckedTest).length;
  if (uncheckedCount === 0) return "All is well.";
  return `No problems, but ${formatCount(uncheckedCount, "test command")} ${uncheckedCount === 1 ? "is" : "are"} not checked.`;
}

function isUncheckedTest({ when, kind }: InventoryEntry): boolean {
  return when === "never" && kind === "test";
}

/** Entries that differ only in their project or their source share a line. */
function groupEntries(entries: InventoryEntry[]): InventoryGroup[] {
  const groups = new Map<string, InventoryEntry[]>();
  for (const when of Object.keys(HEADINGS)) {
    for (const entry of entries.filter((candidate) => candidate.when === when)) {
      const key = JSON.stringify({ ...entry, root: undefined, source: entry.source !== undefined });
      groups.set(key, [...(groups.get(key) ?? []), entry]);
    }
  }
  return [...groups.values()].flatMap((group) =>
    group[0] ? { entry: group[0], description: escapeControlCharacters(describeGroup(group[0], group)) } : [],
  );
}

function describeGroup({ when, check, command, reason }: InventoryEntry, group: InventoryEntry[]): string {
  const sources = formatSources(group.flatMap(({ source }) => source ?? []));
  const suffix = reason === undefined ? "" : `: ${reason}`;
  if (when === "never") return `${sources || (check ?? "")}${suffix}`;
  const roots = group.map(({ root }) => root);
  const name = `${check ?? ""}${roots.every((root) => root === ".") ? "" : ` in ${formatList(roots, MAX_LISTED_NAMES)}`}`;
  if (command === undefined) return `${name}, with no declared command`;
  const shortCommand =
    command.length > MAX_COMMAND_LENGTH ? `${command.slice(0, MAX_COMMAND_LENGTH)}…` : command;
  return `${name}, as \`${shortCommand}\`${sources && ` (${sources})`}${suffix}`;
}

/** Names each file once: `script "a", "b" in package.json`. */
function formatSources(sources: string[]): string {
  const namesByLocation = new Map<string, string[]>();
  for (const source of new Set(sources)) {
    const [, noun = "", name = "", file = ""] = /^([^"]*)(".*")(.*)$/s.exec(source) ?? [];
    const key = `${noun}\0${file}`;
    namesByLocation.set(key, [...(namesByLocation.get(key) ?? []), name]);
  }
  const parts = [...namesByLocation].map(([key, names]) =>
    key.replace("\0", () => formatList(names, MAX_LISTED_NAMES)),
  );
  return formatList(parts, MAX_LISTED_NAMES);
}
