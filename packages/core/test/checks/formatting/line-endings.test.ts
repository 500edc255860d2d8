import fc from "fast-check";
import { expect, test } from "vitest";
import { seed } from "../../../../../test/support/seed.ts";
import { restoreLineEndings } from "../../../src/checks/formatting/line-endings.ts";

const lineEndings = fc.array(fc.constantFrom("\n", "\r\n"), { minLength: 2 });

test("after a one-line edit, every other line of the normalized content gets its line ending back", () => {
  const property = fc.property(lineEndings, fc.nat(), (endings, position) => {
    const lines = endings.map((ending, index) => `line ${index}${ending}`);
    const editedIndex = position % lines.length;
    const current = lines.with(editedIndex, `edited${endings[editedIndex]}`).join("");
    const normalized = lines.join("").replaceAll("\r", "");
    const restored = restoreLineEndings(normalized, current);
    expect(restored.replaceAll("\r", "")).toBe(normalized);
    expect(restored.split(/(?<=\n)/).toSpliced(editedIndex, 1)).toEqual(lines.toSpliced(editedIndex, 1));
  });
  fc.assert(property, { seed });
});
