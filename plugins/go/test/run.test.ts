import { existsSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Agent } from "../../../test/support/agent.ts";
import { waitUntil } from "../../../test/support/processes.ts";
import {
  createGoMod,
  createGoProject,
  PARCELS_SAMPLE,
  createSource,
  createTestSource,
  checkAndSummarize,
} from "./support.ts";

test("the hook reports each compile error once, also in a dependent package without tests", async () => {
  const scratch = await createGoProject(PARCELS_SAMPLE);
  const agent = await new Agent(scratch).start();
  const reply = await agent.edit("rates/rates.go", "base + 200*kilos", "bass + 200*kilos + extra");
  expect(reply).toMatch(/^afteredit: failed/);
  expect(reply.match(/undefined: \w+/g)).toEqual(["undefined: bass", "undefined: extra"]);
  expect(await agent.edit("rates/rates.go", "bass + 200*kilos + extra", "200*kilos + base")).toMatch(
    /^afteredit: passed/,
  );
  expect(await agent.runShell("sed -i.tmp 's/For(/Of(/' quote/*.go && rm quote/*.tmp")).toMatch(
    /cmd\/price\/main.go:10.*undefined: quote.For/s,
  );
});

test("the rerun that confirms a failure reuses the test binary, and an edit relinks it", async () => {
  const createProbeTest = (...more) =>
    createTestSource(
      "m",
      [
        "self, _ := os.Stat(os.Args[0])",
        'log, _ := os.OpenFile("../runs", os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600)',
        'log.WriteString(self.ModTime().String() + "\\n")',
        ...more,
      ],
      ["os"],
    );
  const scratch = await createGoProject({ "go.mod": createGoMod("m"), "a_test.go": createProbeTest() });
  const agent = await new Agent(scratch).start();
  expect(await agent.write("a_test.go", createProbeTest("t.Fail()"))).toMatch(/^afteredit: failed/);
  expect(await agent.write("a_test.go", createProbeTest("t.Log()"))).toMatch(/^afteredit: passed/);
  const [first, second, third] = scratch.read("../runs").trim().split("\n").slice(-3);
  expect([second === first, third === first]).toEqual([true, false]);
});

test("each kind of test failure is a finding with a location", async () => {
  const files = {
    "sub/a_test.go": createTestSource("sub", ['t.Run("inner", func(t *testing.T) { t.Error("one\\ntwo") })']),
    "panics/a_test.go": createTestSource("panics", ['t.Run("inner", func(*testing.T) { panic("boom") })']),
    "exits/a_test.go": createTestSource("exits", ['log.Fatal("gone")'], ["log"]),
    "early/a_test.go": createSource("early", [], 'func init() { panic("early") }'),
    "example/a_test.go": createSource(
      "example",
      ["fmt"],
      "func Example() {\n\tfmt.Println(1)\n\t// Output: 2\n}",
    ),
  };
  const scratch = await createGoProject({ "go.mod": createGoMod("m"), ...files });
  expect(await checkAndSummarize(scratch, ...Object.keys(files))).toEqual({
    vet: ["passed"],
    test: [
      "failed",
      "early/a_test.go:3 panic: early",
      "example/a_test.go:5 Example: got:\n1\nwant:\n2",
      "exits/a_test.go:7 TestIt: gone",
      "panics/a_test.go:6 TestIt: panic: boom",
      "sub/a_test.go:6 TestIt/inner: one\ntwo",
    ],
  });
});

test("skipped, unexecuted and absent tests give no-tests", async () => {
  const scratch = await createGoProject({
    "go.mod": createGoMod("m"),
    "skips/a_test.go": createTestSource("skips", ["t.Skip()"]),
    "idle/a_test.go": `${createTestSource("idle", ["t.Fail()"])}\nfunc TestMain(*testing.M) {}\n`,
    "none/a.go": createSource("none", []),
  });
  for (const file of ["skips/a_test.go", "idle/a_test.go", "none/a.go"])
    expect(await checkAndSummarize(scratch, file)).toEqual({ vet: ["passed"], test: ["no-tests"] });
});

test("a package that does not load does not hide findings in other packages", async () => {
  const files = {
    "a/a.go": createSource("a", ["m/b"], "var A = b.B"),
    "b/b.go": createSource("b", ["m/a"], "var B = a.A"),
    "types/a_test.go": createTestSource("types", ["missing()"]),
    "vetted/a_test.go": createTestSource("vetted_test", ['t.Errorf("%d", "x")']),
  };
  const scratch = await createGoProject({ "go.mod": createGoMod("m"), ...files });
  expect(await checkAndSummarize(scratch, ...Object.keys(files))).toEqual({
    vet: [
      "failed",
      expect.stringMatching(/^a\/a.go:.* import cycle not allowed: m\/a imports m\/b/),
      "types/a_test.go:6 undefined: missing",
      expect.stringMatching(/^vetted\/a_test.go:6 .*wrong type/),
    ],
    test: ["failed", expect.stringMatching(/^vetted\/a_test.go:6 TestIt/)],
  });
});

test("an edit that preserves a file's mtime and size is detected", async () => {
  const before = `//go:build !linux && !darwin\n\n${createTestSource("rates", ['t.Error("now in")'])}`;
  const scratch = await createGoProject({ ...PARCELS_SAMPLE, "rates/more_test.go": before });
  const backdateFiles = () => {
    for (const file of [...Object.keys(PARCELS_SAMPLE), "rates/more_test.go"])
      utimesSync(scratch.path(file), 1e9, 1e9);
  };
  backdateFiles();
  await scratch.afteredit(["start"]);
  // The user's own run fills Go's caches.
  expect((await scratch.run(["go", "test", "./..."])).exitCode).toBe(0);
  expect((await checkAndSummarize(scratch, "rates/rates.go")).test).toEqual(["passed"]);
  scratch.write({
    "rates/more_test.go": before.replace("!linux && !darwin", "!linix && !darwyn"),
    "quote/testdata/one-kilo.txt": "7.00 EUR\n",
  });
  backdateFiles();
  expect((await checkAndSummarize(scratch, "rates/rates.go")).test).toEqual([
    "failed",
    expect.stringMatching(/^quote\/quote_test.go:14/),
    "rates/more_test.go:8 TestIt: now in",
  ]);
});

test("nothing is downloaded, and go.mod is not rewritten", async () => {
  const hash = `h1:${"A".repeat(43)}=`;
  const scratch = await createGoProject({
    "absent/go.mod": createGoMod("absent", "require example.invalid/dep v1.0.0\n"),
    "absent/go.sum": `example.invalid/dep v1.0.0 ${hash}\nexample.invalid/dep v1.0.0/go.mod ${hash}\n`,
    "absent/a.go": createSource("absent", ["example.invalid/dep"], "var _ = dep.X"),
    "newer/go.mod": "module newer\n\ngo 1.999.0\n",
    "newer/a.go": createSource("newer", []),
    "prefers/go.mod": createGoMod("prefers", "toolchain go1.999.0\n"),
    "prefers/a.go": createSource("prefers", []),
    ...{
      "untidy/go.mod": createGoMod("untidy", "replace example.com/lib => ./lib\n"),
      "untidy/lib/go.mod": createGoMod("example.com/lib"),
    },
    "untidy/lib/a.go": createSource("lib", [], "const N = 1"),
    "untidy/a.go": createSource("untidy", ["example.com/lib"], "var _ = lib.N"),
  });
  // A request to this proxy would return "not found", and the verdict would be "failed".
  Object.assign(scratch.env, { GOFLAGS: "-mod=mod", GOPROXY: `file://${scratch.base}`, GOSUMDB: "off" });
  expect((await checkAndSummarize(scratch, "absent/a.go")).vet).toEqual(["tool-missing"]);
  expect((await checkAndSummarize(scratch, "newer/a.go")).vet).toEqual(["tool-missing"]);
  expect((await checkAndSummarize(scratch, "prefers/a.go")).vet).toEqual(["passed"]);
  expect((await checkAndSummarize(scratch, "untidy/a.go")).vet[0]).toBe("failed");
  expect(await scratch.git("status", "--porcelain")).toBe("");
});

test("warm-up compiles the tests without running them", async () => {
  const scratch = await createGoProject({
    "go.mod": createGoMod("m"),
    "a_test.go": createTestSource("m", ['os.WriteFile("ran", nil, 0o600)'], ["os"]),
  });
  scratch.write({
    "../tool.sh": '#!/bin/sh\ncase "$*" in */compile\\ *a_test.go*) touch ~/compiled ;; esac\nexec "$@"\n',
  });
  scratch.env.GOFLAGS = `'-toolexec=sh ${scratch.path("../tool.sh")}'`;
  await new Agent(scratch).start();
  await waitUntil(() => existsSync(join(scratch.env.HOME, "compiled")));
  await scratch.afteredit(["stop"]);
  expect(existsSync(join(scratch.root, "ran"))).toBe(false);
});
