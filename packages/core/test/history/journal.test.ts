import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Journal, Table } from "../../src/history/store/journal.ts";

test("a corrupt line that is valid JSON ends the journal, and later saves are loaded", () => {
  const directory = mkdtempSync(join(tmpdir(), "afteredit-test-"));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  const file = join(directory, "journal");
  const add = (...keys) => {
    const table = new Table();
    const journal = new Journal(file, { table });
    journal.load();
    for (const key of keys) {
      table.set(key, 1);
      journal.save();
    }
    return [...table.keys()];
  };
  add("one", "two", "three");
  expect(add()).toEqual(["one", "two", "three"]);
  writeFileSync(file, readFileSync(file, "utf8").replace("two", "twn"));
  add("four");
  expect(add()).toEqual(["one", "four"]);
});
