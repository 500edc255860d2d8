import { join } from "node:path";
import { expect, test } from "vitest";
import { computeProposedText } from "../../src/worktree/proposed-text.ts";
import { createTemporaryDirectory } from "../guard/temporary-directory.ts";

test.each([
  [
    "a\nb\n",
    [
      { from: "a", to: "$&c" },
      { from: "c\nb", to: "d" },
    ],
    "$&d\n",
  ],
  ["\uFEFFa\r\nb\r\n", [{ from: "a\nb", to: "a\nx\nb" }], "\uFEFFa\r\nx\r\nb\r\n"],
  ["a a", [{ from: "a", to: "b", all: true }], "b b"],
  ["a a", [{ from: "a", to: "b" }], undefined],
  ["a", [{ from: "x", to: "b" }], undefined],
  [undefined, [{ from: "", to: "new" }], "new"],
  [Buffer.from("é a", "latin1"), [{ from: "a", to: "b" }], undefined],
])("%j with %j is %j", (before, replacements, after) => {
  const file = join(createTemporaryDirectory(before === undefined ? {} : { a: before }), "a");
  expect(computeProposedText({ file, replacements })).toBe(after);
});
