import fc from "fast-check";
import { expect, test } from "vitest";
import { seed } from "../../../../test/support/seed.ts";
import { appendJsonValue, JsonFile, removeJsonValue } from "../../src/index.ts";

const normalizeJson = (value) => JSON.parse(JSON.stringify(value));

test("removing an appended value restores every byte", () => {
  const others = fc.dictionary(fc.stringMatching(/^x[\w/" ]*$/), fc.jsonValue({ maxDepth: 2 }));
  const list = fc.option(fc.array(fc.jsonValue({ maxDepth: 1 })), { nil: undefined });
  const style = fc.record({
    indent: fc.constantFrom(0, 2, 4, "\t"),
    eol: fc.constantFrom("\n", "\r\n"),
    bom: fc.constantFrom("", "\uFEFF"),
    end: fc.constantFrom("", "\n"),
  });
  fc.assert(
    fc.property(
      others,
      list,
      style,
      fc.constantFrom("name", { a: ["//"] }),
      (others, list, { indent, eol, bom, end }, entry) => {
        const text = bom + (JSON.stringify({ list, ...others }, null, indent) + end).replaceAll("\n", eol);
        const added = appendJsonValue(new JsonFile("f", text), ["list"], entry);
        expect(normalizeJson(JSON.parse(added.text.slice(bom.length)))).toEqual(
          normalizeJson({ ...others, list: [...(list ?? []), entry] }),
        );
        expect(removeJsonValue(added, list ? ["list", list.length] : ["list"]).text).toBe(text);
      },
    ),
    { seed, numRuns: 500 },
  );
});

test.each([0, 1, 2])("removing entry %i preserves the comments and the other entries", (index) => {
  const file = removeJsonValue(new JsonFile("f", '[\n  // first\n  "a", // a\n  "b", // b\n  "c",\n]'), [
    index,
  ]);
  expect(file.getValue([])).toEqual(["a", "b", "c"].toSpliced(index, 1));
  expect(file.text.match(/\/\/ \w+/g)).toEqual(["// first", "// a", "// b"]);
});

test("appending below a value that is not an object throws", () => {
  expect(() => appendJsonValue(new JsonFile("f", '{\n"hooks": 3}'), ["hooks", "Stop"], {})).toThrow(
    "f:2: hooks: expected an object.",
  );
});

test.each(['{"hooks": {"Stop": [1]}, "hooks": {}}', "// nothing yet"])(
  "an entry appended to %j is visible to JSON.parse",
  (text) => {
    const edited = appendJsonValue(new JsonFile("settings.json", text), ["hooks", "Stop"], 2);
    expect(JSON.parse(edited.text.replace("// nothing yet", ""))).toEqual({ hooks: { Stop: [2] } });
  },
);
