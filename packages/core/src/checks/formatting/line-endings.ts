// Git's `text` conversion and some hosts report a file's previous content with every CRLF replaced by LF.
import { diffArrays } from "diff";
import { runGit } from "../../system/git.ts";
import { readCommittedContent, findParentRepository } from "../../worktree/git-queries.ts";

/** Diffing two texts that share few lines takes quadratic time. */
export const MAX_DIFF_LINES = 2000;

/** If `previous` has no CR, gives each of its lines the line ending of the corresponding line in `current`. */
export function restoreLineEndings(previous: string, current: string): string {
  if (previous.includes("\r") || !current.includes("\r\n")) return previous;
  const currentLines = splitLines(current);
  const normalizedLines = currentLines.map((line) => line.replace(/\r\n$/, "\n"));
  const hunks = diffArrays(splitLines(previous), normalizedLines, { maxEditLength: MAX_DIFF_LINES }) ?? [];
  const firstUnchanged = hunks.findIndex(({ added, removed }) => !added && !removed);
  if (firstUnchanged < 0) return previous;

  // A removed line takes the ending of the nearest unchanged line above it, or else of the first unchanged line.
  let lineEndingIndex = hunks.slice(0, firstUnchanged).find(({ added }) => added)?.count ?? 0;
  let currentIndex = 0;
  let restored = "";
  for (const { added, removed, value } of hunks) {
    for (const line of value) {
      if (!added && !removed && line.endsWith("\n")) lineEndingIndex = currentIndex;
      if (!added)
        restored += currentLines[lineEndingIndex]?.endsWith("\r\n") ? line.replace("\n", "\r\n") : line;
      if (!removed) currentIndex++;
    }
  }
  return restored;
}

/** Whether `file` is committed with LF and git does not convert it, so that each CRLF in it shows in a diff. */
export async function isCrlfUncommitted(file: string): Promise<boolean> {
  if ((await readCommittedContent(file))?.includes("\r") !== false) return false;
  const hashText = (text: string): Promise<string> =>
    runGit(findParentRepository(file), ["hash-object", "--stdin", `--path=${file}`], { input: text });
  return (await hashText("a\r\n")) !== (await hashText("a\n"));
}

function splitLines(text: string): string[] {
  return text.split(/(?<=\n)/);
}
