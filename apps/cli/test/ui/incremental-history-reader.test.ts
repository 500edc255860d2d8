import { appendFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import type { WorkspacePaths } from "@afteredit/core";
import { IncrementalHistoryReader } from "../../src/ui/incremental-history-reader.ts";

test("an incremental read of the history equals a full read after each change", async () => {
  const worktreeRoot = mkdtempSync(join(tmpdir(), "afteredit-test-"));
  onTestFinished(() => rmSync(worktreeRoot, { recursive: true }));
  const workspacePaths: WorkspacePaths = { worktreeRoot, stateDirectory: join(worktreeRoot, "state") };
  const [stepsDirectory, logFile] = ["checkpoints/steps", "audit.jsonl"].map((name) =>
    join(workspacePaths.stateDirectory, name),
  );
  mkdirSync(stepsDirectory, { recursive: true });
  const formatTime = (second) => new Date(second * 1000).toISOString();
  const saveStep = (step, verdict = "passed") =>
    writeFileSync(
      join(stepsDirectory, `${step}.json`),
      JSON.stringify({ step, time: formatTime(step), files: [], verdict }),
    );
  const saveSteps = (from, count) => Array.from({ length: count }, (_, index) => saveStep(from + index));
  const formatDenial = (denialWorktree) =>
    `${JSON.stringify({ time: formatTime(2.5), type: "denial", paths: ["é"], tree: denialWorktree })}\n`;

  const reader = new IncrementalHistoryReader(workspacePaths);
  const lengths = [];
  for (const change of [
    () => {},
    () => [saveStep(1), saveStep(2, "pending")],
    () => saveSteps(3, 120),
    () => [saveStep(2, "failed"), saveStep(122, "failed"), saveStep(123)],
    () =>
      appendFileSync(
        logFile,
        formatDenial("elsewhere") + formatDenial(worktreeRoot) + formatDenial(worktreeRoot).slice(0, 70),
      ),
    () => appendFileSync(logFile, formatDenial(worktreeRoot).slice(70)),
    () => rmSync(join(stepsDirectory, "1.json")),
    () => writeFileSync(logFile, formatDenial(worktreeRoot)),
  ]) {
    change();
    const entries = await reader.readEntries();
    expect(entries).toEqual(await new IncrementalHistoryReader(workspacePaths).readEntries());
    lengths.push(entries.length);
  }
  expect(lengths).toEqual([0, 2, 122, 123, 124, 125, 124, 123]);
  expect((await reader.readEntries()).slice(0, 3)).toMatchObject([
    { verdict: "failed" },
    { type: "denial" },
    { step: 3 },
  ]);
});
