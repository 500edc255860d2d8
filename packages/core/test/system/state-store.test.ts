import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import * as z from "zod";
import {
  CachedState,
  createBinaryFormat,
  createJsonFormat,
  StateStore,
} from "../../src/system/state-store.ts";
import { createTemporaryDirectory } from "../guard/temporary-directory.ts";

test("save creates the directory and a private file that another store loads", () => {
  const directory = join(createTemporaryDirectory(), "state");
  const path = join(directory, "a.json");
  expect(new StateStore(path, createJsonFormat()).save({ count: 1 })).toBe(true);
  expect(new StateStore(path, createJsonFormat()).load()).toEqual({ count: 1 });
  expect(readdirSync(directory)).toEqual(["a.json"]);
  expect(statSync(path).mode & 0o777).toBe(0o600);
});

test.each(["", "{", '"text"'])("load returns undefined for the invalid content %j", (text) => {
  const path = join(createTemporaryDirectory({ "a.json": text }), "a.json");
  expect(new StateStore(path, createJsonFormat(z.number())).load()).toBeUndefined();
});

test("the binary format detects every truncation and every changed byte", () => {
  const path = join(createTemporaryDirectory(), "a.bin");
  const store = new StateStore(path, createBinaryFormat());
  store.save(new Map([["src/a.ts", 1]]));
  expect(store.load()).toEqual(new Map([["src/a.ts", 1]]));
  const bytes = readFileSync(path);
  for (const [offset, byte] of bytes.entries()) {
    for (const corruptBytes of [bytes.subarray(0, offset), bytes.with(offset, byte ^ 1)]) {
      writeFileSync(path, corruptBytes);
      expect(store.load()).toBeUndefined();
    }
  }
});

test("CachedState keeps its value in memory if the file cannot be written", () => {
  const path = join(createTemporaryDirectory({ file: "" }), "file", "a.json");
  const state = new CachedState(path, z.number(), 0);
  state.value = 1;
  expect([state.value, new CachedState(path, z.number(), 0).value]).toEqual([1, 0]);
});
