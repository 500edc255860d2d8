// The `*** Begin Patch` format of OpenAI's models, which Codex, Copilot CLI and OpenCode all offer as apply_patch.
import type { FileWrite } from "@afteredit/core";

export interface PatchedFile extends Pick<FileWrite, "text" | "replacements"> {
  action: "add" | "update" | "delete";
  path: string;
  movedTo?: string;
}

const HEADER = /^\*\*\* (Add|Update|Delete) File: (.+)$/s;
const MOVE = /^\*\*\* Move to: (.+)$/s;

/**
 * Returns the files that `patch` names, even if apply_patch would reject it: a stricter parser would hide writes
 * from the guards.
 */
export function parsePatch(patch: string): PatchedFile[] {
  const sections: { action: PatchedFile["action"]; path: string; lines: string[] }[] = [];
  for (const line of patch.split(/\r?\n/)) {
    // In an update section, a line that starts with a space is a context line, even if it resembles a header.
    const current = sections.at(-1);
    const trimmedLine =
      current?.action === "update" && current.lines.length > 0 ? line.trimEnd() : line.trim();
    if (trimmedLine === "*** End Patch") break;
    const [, action, path] = HEADER.exec(trimmedLine) ?? [];
    if (action === undefined || path === undefined) current?.lines.push(line);
    else
      sections.push({ action: action.toLowerCase() as PatchedFile["action"], path: path.trim(), lines: [] });
  }
  return sections.map(({ lines, ...file }) => {
    if (file.action === "delete") return file;
    if (file.action === "add")
      return { ...file, text: joinHunkLines(lines.filter((line) => line.startsWith("+"))) };
    const movedTo = MOVE.exec(lines[0]?.trim() ?? "")?.[1]?.trim();
    return { ...file, movedTo, replacements: parseReplacements(lines.slice(movedTo === undefined ? 0 : 1)) };
  });
}

/**
 * Extracts the patch from `apply_patch <<EOF` or `apply_patch '…'`, optionally after a `cd`: the forms that Codex
 * applies itself.
 */
export function extractPatchCommand(command: string): { patch: string; directory: string } | undefined {
  const start =
    /^\s*(?:cd[ \t]+(?:'([^']*)'|"([^"$`\\]*)"|([^\s'"$`\\;&|~]+))\s*&&\s*)?apply_?patch[ \t]*(?:<<-?[ \t]*['"]?\w+['"]?[ \t]*\r?\n|('))/.exec(
      command,
    );
  if (!start) return undefined;
  const [head, singleQuoted, doubleQuoted, unquoted, quote] = start;
  const rest = command.slice(head.length);
  const patch = quote ? rest.replace(/'\\''|'"'"'/g, "'").replace(/'\s*$/, "") : rest;
  return { patch, directory: singleQuoted ?? doubleQuoted ?? unquoted ?? "." };
}

/** Returns undefined if a hunk has no context or removed line, because its position then depends on the tool. */
function parseReplacements(lines: string[]): FileWrite["replacements"] {
  const hunks: string[][] = [[]];
  for (const line of lines) {
    if (line.startsWith("@@")) hunks.push([]);
    else if (!line.startsWith("*** ")) hunks.at(-1)?.push(line);
  }
  const replacements = hunks
    .filter((hunk) => hunk.some(Boolean))
    .map((hunk) => ({
      from: joinHunkLines(hunk.filter((line) => !line.startsWith("+"))),
      to: joinHunkLines(hunk.filter((line) => !line.startsWith("-"))),
    }));
  return replacements.every(({ from }) => from !== "") ? replacements : undefined;
}

function joinHunkLines(prefixedLines: string[]): string {
  return prefixedLines.map((line) => `${line.slice(1)}\n`).join("");
}
