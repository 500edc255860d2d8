import { rmSync, statSync, utimesSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { createScratchProject } from "../../../../test/support/project.ts";
import { FileCache, readText } from "../../src/index.ts";

async function createCache(options = {}) {
  const scratch = await createScratchProject({ "a.txt": "1" }, { toolchain: null, git: false });
  const computeValue = vi.fn((path) => readText(path));
  return { scratch, file: scratch.path("a.txt"), computeValue, cache: new FileCache(computeValue, options) };
}

/** Makes the `stat` signatures of all existing files reliable. */
function advanceClock() {
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 60_000 });
  onTestFinished(() => void vi.useRealTimers());
}

test.for([true, false])("with byContent: %s, sees a backdated edit and a deletion", async (byContent) => {
  const { scratch, file, cache } = await createCache({ byContent });
  const { atime, mtime } = statSync(file);
  expect(cache.get(file)).toBe("1");
  scratch.write({ "a.txt": "2" });
  utimesSync(file, atime, mtime);
  expect(cache.get(file)).toBe("2");
  rmSync(file);
  expect(cache.get(file)).toBe("");
});

test("keeps the value after an identical rewrite", async () => {
  const { scratch, file, cache, computeValue } = await createCache();
  cache.get(file);
  scratch.write({ "a.txt": "1" });
  cache.get(file);
  expect(computeValue).toHaveBeenCalledTimes(1);
});

test("does not reuse a value that was computed from a write that is later reverted", async () => {
  const { scratch, file, cache, computeValue } = await createCache();
  computeValue.mockImplementationOnce((path) => {
    scratch.write({ "a.txt": "2" });
    return readText(path);
  });
  expect(cache.get(file)).toBe("2");
  scratch.write({ "a.txt": "1" });
  expect(cache.get(file)).toBe("1");
});

test("with byContent: false, keeps a value under a reliable signature until it is pruned", async () => {
  const { file, cache, computeValue } = await createCache({ byContent: false });
  advanceClock();
  cache.get(file);
  cache.prune(new Set([file]));
  cache.get(file);
  expect(computeValue).toHaveBeenCalledTimes(1);
  cache.prune(new Set());
  cache.get(file);
  expect(computeValue).toHaveBeenCalledTimes(2);
});
