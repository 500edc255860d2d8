import fc from "fast-check";
import { expect, test } from "vitest";
import { seed } from "../../../../test/support/seed.ts";
import { parsePatch, extractPatchCommand } from "../../src/shared/patch.ts";

const ambiguousLines = [
  "*** End Patch",
  "*** Add File: x",
  "*** Move to: y",
  "@@",
  "+",
  "-",
  "it's",
  "EOF x",
  "",
];
const line = fc.oneof(fc.string({ unit: "grapheme", maxLength: 8 }), fc.constantFrom(...ambiguousLines));
const path = fc.stringMatching(/^[\wé$'][\w /.é$'*-]{0,10}\w$/);
const hunk = fc
  .tuple(line, fc.array(fc.tuple(fc.constantFrom(" ", "+", "-"), line), { maxLength: 4 }))
  .map(([context, rest]) => [[" ", context], ...rest]);
const file = fc.oneof(
  fc.record({ action: fc.constant("add"), path, lines: fc.array(line, { maxLength: 4 }) }),
  fc.record({ action: fc.constant("delete"), path }),
  fc.record({
    action: fc.constant("update"),
    path,
    movedTo: fc.option(path, { nil: undefined }),
    hunks: fc.array(hunk, { minLength: 1, maxLength: 3 }),
  }),
);

const serializeFile = ({ action, path, lines = [], movedTo, hunks = [] }) => [
  `*** ${action[0].toUpperCase()}${action.slice(1)} File: ${path}`,
  ...(movedTo ? [`*** Move to: ${movedTo}`] : []),
  ...lines.map((text) => `+${text}`),
  ...hunks.flatMap((prefixedLines) => ["@@ class A", ...prefixedLines.map((pair) => pair.join(""))]),
];
const getHunkText = (prefixedLines, excludedPrefix) =>
  prefixedLines.flatMap(([prefix, text]) => (prefix === excludedPrefix ? [] : `${text}\n`)).join("");
const getExpectedFile = ({ lines, hunks, ...rest }) => ({
  ...rest,
  text: lines?.map((text) => `${text}\n`).join(""),
  replacements: hunks?.map((prefixedLines) => ({
    from: getHunkText(prefixedLines, "+"),
    to: getHunkText(prefixedLines, "-"),
  })),
});

test("a serialized patch round-trips with LF and CRLF, also inside a shell command", () => {
  fc.assert(
    fc.property(fc.array(file, { maxLength: 4 }), fc.constantFrom("\n", "\r\n"), (files, lineEnding) => {
      const patch = ["*** Begin Patch", ...files.flatMap(serializeFile), "*** End Patch"].join(lineEnding);
      expect(parsePatch(patch)).toEqual(files.map(getExpectedFile));
      const quoted = `'${patch.replaceAll("'", "'\\''")}'`;
      for (const command of [`apply_patch <<'EOF'\n${patch}\nEOF\n`, `apply_patch ${quoted}`]) {
        const patchCommand = extractPatchCommand(`cd 'a b' && ${command}`);
        expect([patchCommand.directory, parsePatch(patchCommand.patch)]).toEqual([
          "a b",
          files.map(getExpectedFile),
        ]);
      }
    }),
    { seed, numRuns: 300 },
  );
});

test("arbitrary text yields only paths that occur in a file header", () => {
  const text = fc
    .array(
      fc.oneof(
        line,
        path.map((name) => ` *** Update File: ${name}`),
      ),
    )
    .map((all) => all.join("\n"));
  fc.assert(
    fc.property(text, (patch) => parsePatch(patch).every(({ path }) => patch.includes(`File: ${path}`))),
    { seed, numRuns: 300 },
  );
});

test("returns no replacements for a hunk without context, and no patch for an unsupported command", () => {
  expect(parsePatch("  *** Update File: a \n@@\n+appended\n*** End of File")).toEqual([
    { action: "update", path: "a" },
  ]);
  expect(extractPatchCommand("echo apply_patch <<EOF\n")).toBeUndefined();
  expect(extractPatchCommand("cd $X && apply_patch <<EOF\n")).toBeUndefined();
});
