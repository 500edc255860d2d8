import {
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { loadPersistedState, savePersistedState } from "../../src/hooks/persisted-state.ts";
import { createTemporaryDirectory } from "../guard/temporary-directory.ts";

test("a state file with any corrupt byte is ignored, and an abandoned temporary file is deleted", () => {
  const directory = mkdtempSync(join(tmpdir(), "afteredit-store-"));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  const state = { checkStates: { revision: 7, checkStates: new Map(), lastAuthorIds: ["agent"] } };
  savePersistedState(directory, state);
  const [name] = readdirSync(directory);
  const file = join(directory, name);
  for (const temporaryFile of [`${file}.1`, `${file}.2`]) writeFileSync(temporaryFile, "half");
  utimesSync(`${file}.1`, 0, 0);
  expect(loadPersistedState(directory)).toEqual(state);
  expect(readdirSync(directory)).toEqual([name, `${name}.2`]);

  const bytes = readFileSync(file);
  for (const index of bytes.keys()) {
    writeFileSync(file, bytes.with(index, bytes[index] ^ 1));
    expect(loadPersistedState(directory)).toEqual({});
  }
});

test("the unmasked caches of version 0.4.2 are deleted for every work tree, and history is kept", () => {
  const caches = [
    "ledger-3.bin",
    "builds/a",
    "rules/unheard.txt",
    "cache/a/results/run.trx",
    "cache/b/pytest/v/cache/nodeids",
  ];
  const keptPaths = ["old/audit.jsonl", "old/checkpoints/memory-1", "current/builds/a"];
  const paths = [
    ...keptPaths,
    ...["old", "other"].flatMap((name) => caches.map((path) => `${name}/${path}`)),
  ];
  const home = createTemporaryDirectory(
    Object.fromEntries(paths.map((path) => [`trees/${path}`, "made-up"])),
  );
  expect(loadPersistedState(join(home, "trees/old"))).toEqual({});
  expect(paths.filter((path) => existsSync(join(home, "trees", path)))).toEqual(keptPaths);
});
