// These tests run the plugin in-process, so that they can fake the clock.
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { runProcess } from "../../../packages/core/src/system/run-process.ts";
import { buildDocument } from "../src/build-document.ts";
import { PrestartedEngine } from "../src/build/prestarted-engine.ts";
import { createArticle, createLatexProject } from "./support.ts";

const SECOND = 1000;

/** Builds a document, calls `advanceTime`, and returns whether the next build used the prestarted engine. */
async function isPrestartedEngineUsedAfter(advanceTime) {
  const scratch = await createLatexProject({ "a.tex": createArticle("One.") });
  const project = {
    tree: scratch.root,
    root: scratch.root,
    cache: join(scratch.base, "cache"),
    steps: [],
    env: scratch.env,
    exec: (command, options) => runProcess(command, { ...options, env: { ...scratch.env, ...options.env } }),
  };
  const prestartedEngine = new PrestartedEngine();
  vi.useFakeTimers({ toFake: ["Date", "setTimeout", "clearTimeout"], shouldAdvanceTime: true });
  onTestFinished(() => {
    prestartedEngine.stop();
    vi.useRealTimers();
  });
  // Start at noon, so that only `advanceTime` can cross midnight.
  vi.setSystemTime(new Date().setHours(24 + 12));
  await buildDocument(project, scratch.path("a.tex"), { prestartedEngine });
  await vi.advanceTimersByTimeAsync(SECOND);
  await advanceTime();
  const { failed, log } = await buildDocument(project, scratch.path("a.tex"), { prestartedEngine });
  expect(failed).toBe(false);
  return log.includes("\\read-1");
}

test.for([
  ["a minute later", true, () => vi.advanceTimersByTimeAsync(60 * SECOND)],
  ["two minutes later", false, () => vi.advanceTimersByTimeAsync(120 * SECOND)],
  ["after a suspension until the next day", false, () => vi.setSystemTime(new Date().setHours(24 + 12))],
])("the prestarted engine is used %s: %s", async ([, isUsed, advanceTime]) => {
  expect(await isPrestartedEngineUsedAfter(advanceTime)).toBe(isUsed);
});
