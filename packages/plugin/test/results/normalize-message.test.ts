import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { withoutCodeFrame, withoutLineNumbers, withoutTempNames } from "../../src/index.ts";

test("removes line numbers and code frames, but keeps a table that resembles a code frame", () => {
  expect(withoutLineNumbers("'a' is declared on line 3 column 7 (at line 4).")).toBe("'a' is declared.");
  expect(withoutCodeFrame("Bad\n   9 | a\n> 10 | b\n     | ^\n  11 |\nFix it")).toBe("Bad\nFix it");
  expect(withoutCodeFrame("Rows:\n 1 | a\n 2 | b")).toBe("Rows:\n 1 | a\n 2 | b");
});

test("masks random temporary names, but keeps fixed names and the work tree's path", () => {
  const getTemporaryPath = (name) => join(tmpdir(), name, "a.txt");
  const tree = join(tmpdir(), "tree-Ab12Cd");
  const maskName = (name) => withoutTempNames(`open '${getTemporaryPath(name)}'`, tree);
  for (const name of ["run-Xy12ab", "tmpk_qzabcd", "TestIt123456789"])
    expect(maskName(name)).toBe(`open '${getTemporaryPath("…")}'`);
  for (const name of ["uploads", "v2", "tree-Ab12Cd"])
    expect(maskName(name)).toBe(`open '${getTemporaryPath(name)}'`);
});
