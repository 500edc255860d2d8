import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { FileSystemRecorder } from "../../src/node/index.ts";

function createMissingPath() {
  const directory = mkdtempSync(join(tmpdir(), "afteredit-recorder-"));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  return join(directory, "a.ts");
}

test.for([true, false])("with memoize %s, poll reports once that a missing file was created", (memoize) => {
  const file = createMissingPath();
  const recorder = new FileSystemRecorder({ memoize });
  const fileExists = recorder.wrapQuery("fileExists", existsSync);
  expect(fileExists(file)).toBe(false);

  writeFileSync(file, "");
  expect(fileExists(file)).toBe(!memoize);
  expect(recorder.poll().changedQueryPaths).toEqual([file]);
  expect(fileExists(file)).toBe(true);
  expect(recorder.poll().changedQueryPaths).toEqual([]);
});

test("poll repeats the queries for an invalidated file although the disk is unchanged", () => {
  const file = createMissingPath();
  const overlaidFiles = new Set();
  const recorder = new FileSystemRecorder({ memoize: true });
  recorder.wrapQuery("fileExists", (path) => overlaidFiles.has(path))(file);

  overlaidFiles.add(file);
  recorder.invalidate([file]);
  expect(recorder.poll()).toEqual({ edited: [file], changedQueryPaths: [file] });
});
