// Generates edits of a third-party project: each inserts one statement at the start of a randomly chosen function.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import fastGlob from "fast-glob";
import { seed } from "../../support/seed.ts";

/**
 * Returns a scenario's `createEdit`. `findBodyOffsets(text, file)` returns the offsets at which function bodies
 * start. `formatStatement(marker, isBreaking, text, offset)` returns a statement that contains `marker` and throws
 * if `isBreaking`.
 */
export function createEditGenerator(directory, { sources, findBodyOffsets, formatStatement, formatted }) {
  const getSortKey = ({ file, offset }) =>
    createHash("sha1").update(`${seed} ${file} ${offset}`).digest("hex");
  const sites = fastGlob
    .sync(sources, { cwd: directory, ignore: ["**/node_modules"] })
    .flatMap((file) => {
      const text = readFileSync(join(directory, file), "utf8");
      return findBodyOffsets(text, file).map((offset) => ({ file, text, offset }));
    })
    .sort((a, b) => getSortKey(a).localeCompare(getSortKey(b)));

  const getEditSite = (number) => sites[Math.ceil(number / 2)];

  // The passing edits in `keptEditNumbers` stay in the file. Otherwise each edit would change two functions.
  return (number, isBreaking, { prefix = "edit", keptEditNumbers = [] } = {}) => {
    assert.ok(getEditSite(number), `${directory} has too few functions that its tests execute.`);
    const { file, text } = getEditSite(number);
    const insertions = [
      { ...getEditSite(number), marker: `${prefix} ${number}`, isBreaking },
      ...keptEditNumbers.map((keptNumber) => ({
        ...getEditSite(keptNumber),
        marker: `edit ${keptNumber}`,
        isBreaking: false,
      })),
    ];
    const edited = insertions
      .filter((insertion) => insertion.file === file)
      .sort((a, b) => b.offset - a.offset)
      .reduce(
        (content, { marker, isBreaking, offset }) =>
          content.slice(0, offset) +
          formatStatement(marker, isBreaking, text, offset) +
          content.slice(offset),
        text,
      );
    return { file, text: edited, formatted };
  };
}
