import { expect, test } from "vitest";
import { runProcess } from "../../../core/src/system/run-process.ts";
import { formatter } from "../../src/index.ts";

async function formatText(script, text, program = "sh") {
  const check = formatter({ id: "x", files: [], command: [program, "-c", script, "sh", "{{file}}"] });
  const runner = await check.start({
    exec: (command, options) => runProcess(command, { ...options, env: process.env }),
  });
  return runner.format("/a $& b.x", text, new AbortController().signal);
}

test("pipes the text through the command, and passes the file name literally", async () => {
  expect(await formatText('tr a-z A-Z; echo "$1"', "abc\n")).toEqual({ text: "ABC\n/a $& b.x\n" });
});

test("a failure with a line and column is a syntax error", async () => {
  const { findings } = await formatText("echo '<stdin>:3:7: expected }' >&2; exit 2", "abc");
  expect(findings).toMatchObject([{ line: 3, column: 7, message: "expected }", syntax: true }]);
});

test("rejects on a crash, on empty output and on a missing program", async () => {
  await expect(formatText("echo bad config >&2; exit 2", "abc")).rejects.toThrow("bad config");
  await expect(formatText("true", "abc")).rejects.toThrow('Formatter "x" printed no output');
  await expect(formatText("", "abc", "no-such-formatter")).rejects.toMatchObject({ reason: "tool-missing" });
});

test("accepts the conversion of bare CR line endings, but rejects their removal", async () => {
  expect(await formatText("tr '\\r' '\\n'", "// a\rb\r")).toEqual({ text: "// a\nb\n" });
  await expect(formatText("tr -d '\\r'", "// a\rb\r")).rejects.toMatchObject({ reason: "not-covered" });
});
