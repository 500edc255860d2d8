import { chmodSync, existsSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Agent } from "../../../test/support/agent.ts";
import { isRunning, readStatus, waitUntil } from "../../../test/support/processes.ts";
import {
  createGoMod,
  createGoProject,
  createSource,
  createTestSource,
  checkAndSummarize,
} from "./support.ts";

const createConstantSource = (value) => createSource("m", [], `const Word = "${value}"`);
const EMBEDDING = 'package m\n\nimport _ "embed"\n\n//go:embed data/word.txt\nvar Word string\n';
const CASES = [
  { file: "word.go", createText: createConstantSource, otherFiles: {} },
  { file: "data/word.txt", createText: String, otherFiles: { "word.go": EMBEDDING } },
];

/**
 * Creates a module in which `file` is edited after Go has hashed it and before Go compiles it for the tests. The
 * process whose id is in ../pid-to-kill is killed at the next link.
 */
async function createEditDuringCompileFixture({ file, createText, otherFiles }) {
  const scratch = await createGoProject({
    "go.mod": createGoMod("m"),
    "word_test.go": createTestSource("m", ['if Word != "right" {', "\tt.Fail()", "}"]),
    [file]: createText("wrong"),
    ...otherFiles,
  });
  const [next, tool, pidFile] = ["../next", "../tool.sh", "../pid-to-kill"].map((name) => scratch.path(name));
  scratch.write({
    "../next": createText("right"),
    "../tool.sh": `#!/bin/sh
case "$*" in */compile\\ *word_test.go*) [ -e '${next}' ] && echo $PPID > '${next}.pid' && mv '${next}' '${scratch.path(file)}' ;; esac
case "$*" in */link\\ -o*) [ -e '${pidFile}' ] && kill -9 "$(cat '${pidFile}')" && rm '${pidFile}' ;; esac
exec "$@"
`,
  });
  chmodSync(tool, 0o755);
  scratch.env.GOFLAGS = `-toolexec=${tool}`;
  return scratch;
}

test.for(CASES)("an edit of $file during a run leaves no stale entry in Go's cache", async (edit) => {
  const scratch = await createEditDuringCompileFixture(edit);
  await scratch.check([edit.file]);
  expect(scratch.read(edit.file)).toContain("right");
  scratch.write({ [edit.file]: edit.createText("wrong") });
  expect((await checkAndSummarize(scratch, edit.file)).test[0]).toBe("failed");
  expect((await scratch.run(["go", "test", "."])).stdout).toContain("--- FAIL");
});

test("an edit during cache warm-up leaves no stale entry in Go's cache", async () => {
  const scratch = await createEditDuringCompileFixture(CASES[0]);
  const agent = await new Agent(scratch).start();
  await waitUntil(
    () => !existsSync(scratch.path("../next")) && !isRunning(Number(scratch.read("../next.pid"))),
  );
  await agent.submitPrompt();
  expect(await agent.write("word.go", createConstantSource("wrong"))).toMatch(/^afteredit: failed/);
});

test("an edit during a run whose server is killed leaves no stale entry in Go's cache", async () => {
  const scratch = await createEditDuringCompileFixture(CASES[0]);
  renameSync(scratch.path("../next"), scratch.path("../held"));
  const agent = await new Agent(scratch).start();
  const wrong = `${createConstantSource("wrong")}\nconst Other = 1\n`;
  await agent.useTool("Write", { file_path: scratch.path("word.go"), content: wrong }, async () => {
    scratch.write({ "word.go": wrong, "../pid-to-kill": String((await readStatus(scratch)).server.pid) });
    renameSync(scratch.path("../held"), scratch.path("../next"));
  });
  expect(existsSync(scratch.path("../pid-to-kill"))).toBe(false);
  expect(await agent.write("word.go", wrong)).toMatch(/^afteredit: failed/);
  expect((await scratch.run(["go", "test", "."])).stdout).toContain("--- FAIL");
});

test("another project's cache entries survive a killed build's marker and an edit during a build", async () => {
  const scratch = await createEditDuringCompileFixture(CASES[0]);
  // The name that version 0.4.2 gave to the marker of a running build.
  const marker = join(scratch.env.GOCACHE, `afteredit-0.0.${Date.now()}`);
  const otherProject = { cwd: scratch.path("../other") };
  scratch.write({
    "../other/go.mod": createGoMod("other"),
    "../other/word.go": createConstantSource("other"),
  });
  // With -n, go prints a compiler command only for a package that is not in the cache.
  const isCached = async () =>
    !(await scratch.run(["go", "build", "-n", "."], otherProject)).stderr.includes("word.go");
  expect(await isCached()).toBe(false);
  await scratch.run(["go", "build", "."], otherProject);
  writeFileSync(marker, "");
  onTestFinished(() => rmSync(marker, { force: true }));
  await scratch.check(["word.go"]);
  expect(scratch.read("word.go")).toContain("right");
  expect(await isCached()).toBe(true);
});

test("the user's -gcflags are passed to the compiler", async () => {
  const scratch = await createGoProject({
    "go.mod": createGoMod("m"),
    "a_test.go": createTestSource("m", ["for range 1 {", "}"]),
  });
  expect((await checkAndSummarize(scratch, "a_test.go")).vet[0]).toBe("failed");
  scratch.env.GOFLAGS = "-gcflags=m/...=-lang=go1.22";
  expect((await checkAndSummarize(scratch, "a_test.go")).test).toEqual(["passed"]);
});
