import { expect, test } from "vitest";
import { findGeneratedRoot, isCachePath, measureChange } from "../../src/backup/classify-change.ts";

test.for([
  ["a\nb\n", "a\nb\nc\n", "insertion"],
  ["", "text", "insertion"],
  ["exports.value = 1;\n", "exports.value = 5;\n", "edit"],
  ["a\r\nlong middle line\r\nz\r\n", "b\n  long middle line\ny\n", "edit"],
  ["the user's work\n", "", "replacement"],
  ["the user's work\n", "fixture\n", "replacement"],
  ["SQLite format 3\0a", "SQLite format 3\0b", "replacement"],
])("the change from %j to %j is an %s", ([previous, current, expected]) => {
  expect(measureChange(Buffer.from(previous), Buffer.from(current))).toBe(expected);
});

test("caches, logs and output directories are recognized by name, and sources with similar names are not", () => {
  const paths = [
    "a/__pycache__/b.pyc",
    ".pytest_cache/v",
    "src/cache/lru.ts",
    "a/coverage/x.html",
    "run.log",
    "catalog/x",
  ];
  expect(paths.filter(isCachePath)).toEqual(paths.slice(0, 2));
  expect(paths.flatMap((path) => findGeneratedRoot(path) ?? [])).toEqual(["a/coverage/", "run.log"]);
});
