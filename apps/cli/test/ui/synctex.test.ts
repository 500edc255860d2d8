import fc from "fast-check";
import { expect, test } from "vitest";
import { seed } from "../../../../test/support/seed.ts";
import { parseSynctex, findRegions } from "../../src/ui/synctex.ts";

const SCALED_POINTS_PER_POINT = 65781.76;
const record = fc.record({
  kind: fc.constantFrom(..."g$k(hv["),
  input: fc.nat(1),
  line: fc.integer({ min: 1, max: 4 }),
  // The y positions are far enough apart that their regions are not merged.
  y: fc.integer({ min: 1, max: 5 }).map((row) => row * 100),
});
const document = fc.record({
  names: fc.array(fc.string({ unit: "grapheme", minLength: 1 }), { minLength: 2, maxLength: 2 }),
  pages: fc.array(fc.array(record), { maxLength: 4 }),
  unit: fc.constantFrom(1, 8),
  lineEnding: fc.constantFrom("\n", "\r\n"),
  isCompressed: fc.boolean(),
});

function renderSynctex({ names, pages, unit, lineEnding, isCompressed }) {
  let previousY;
  const renderRecord = ({ kind, input, line, y }) => {
    const yField = isCompressed && y === previousY ? "=" : Math.round((y * SCALED_POINTS_PER_POINT) / unit);
    previousY = y;
    return `${kind}${input + 1},${line}:-5,${yField}${"g$".includes(kind) ? "" : kind === "k" ? ":7" : ":1,2,3"}`;
  };
  return [
    "SyncTeX Version:1",
    ...names.map((name, index) => `Input:${index + 1}:${name}`),
    ...["Output:pdf", "Magnification:1000", `Unit:${unit}`, "X Offset:0", "Y Offset:0", "Content:"],
    ...pages.flatMap((records, index) => [
      "!12",
      `{${index + 1}`,
      ...records.map(renderRecord),
      ")",
      `}${index + 1}`,
    ]),
    "Postamble:",
  ].join(lineEnding);
}

test("a source line maps to exactly the regions in which its text was typeset", () => {
  const property = fc.property(document, (generated) => {
    const sources = parseSynctex(renderSynctex(generated));
    expect(sources.map(({ name }) => name)).toEqual(generated.names);
    for (const { input, line } of generated.pages.flat()) {
      const isTypeset = (other) => other.input === input && other.line === line && "g$".includes(other.kind);
      const expected = generated.pages.flatMap((records, index) =>
        [...new Set(records.filter(isTypeset).map(({ y }) => y))].sort().map((y) => [index + 1, y]),
      );
      const actual = findRegions([sources[input]], [line]).map(({ page, bottom }) => [
        page,
        Math.round(bottom - 3),
      ]);
      if (expected.length > 0) expect(actual).toEqual(expected);
      else expect(sources[input].regionsByLine.has(line)).toBe(false);
    }
  });
  fc.assert(property, { seed, numRuns: 60 });
});

test("a corrupted file yields only regions with a valid page and finite bounds", () => {
  const property = fc.property(document, fc.nat(), fc.string(), (generated, offset, insertedText) => {
    const text = renderSynctex(generated);
    const corruptionIndex = offset % text.length;
    for (const { page, top, bottom } of findRegions(
      parseSynctex(text.slice(0, corruptionIndex) + insertedText + text.slice(corruptionIndex + 3)),
      [1, 3],
    ))
      expect(page >= 1 && top < bottom && Number.isFinite(top)).toBe(true);
  });
  fc.assert(property, { seed });
});

test("a line that produces no output maps to the nearest line that does", () => {
  const sources = parseSynctex("Input:1:a.tex\n{1\ng1,2:0,6578176\n}1\n{2\ng1,9:0,6578176\n}2\n");
  expect([3, 8, 40].map((line) => findRegions(sources, [line])[0]?.page)).toEqual([1, 2, undefined]);
});
