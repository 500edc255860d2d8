import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { runProcess } from "../../../core/src/system/run-process.ts";
import { linter } from "../../src/index.ts";

test("lintText lints a temporary copy and maps its findings to the original path", async () => {
  const cache = mkdtempSync(join(tmpdir(), "linter-"));
  onTestFinished(() => rmSync(cache, { recursive: true }));
  const parse = ({ stdout }) => [{ severity: "error", file: stdout.split(":")[0], message: stdout.trim() }];
  const startLinter = (command) =>
    linter({ id: "x", files: [], command, parse }).start({
      root: "/project",
      cache,
      exec: (args, options) => runProcess(args, { ...options, env: process.env }),
    });
  const file = "/project/a $&.sh";
  const runner = await startLinter(["grep", "-H", "bad", "{{file}}"]);
  expect(await runner.lintText(file, "good\nbad\n", new AbortController().signal)).toEqual({
    target: file,
    checked: 1,
    findings: [{ severity: "error", file, message: `${file}:bad` }],
    partial: true,
  });
  expect(readdirSync(cache)).toEqual([]);
  expect((await startLinter(["grep", "-r", "bad"])).lintText).toBeUndefined();
});
