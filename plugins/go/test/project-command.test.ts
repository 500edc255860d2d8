import fc from "fast-check";
import { expect, test } from "vitest";
import { seed } from "../../../test/support/seed.ts";
import { readEventLog } from "../../../test/support/teardown-log.ts";
import { convertGotestsumArguments, parseGoArguments } from "../src/invocation/arguments.ts";
import { createReproduceCommand, resolveGoOptions } from "../src/invocation/options.ts";
import { parseTestEvents } from "../src/test/events.ts";
import {
  createGoMod,
  createGoProject,
  createSource,
  createTestSource,
  checkAndSummarize,
} from "./support.ts";

const parseTest = (line) => parseGoArguments("test", line.split(" "));
const createStep = (line, directory = "/repo") => ({ program: "go", args: line.split(" "), directory });

test("flags are grouped by the commands that need them, and reporting flags are omitted", () => {
  expect(
    parseTest("-v --race -tags a,b -test.short -coverprofile c.out ./a/... m/b -count=2 -db x -args -y z"),
  ).toEqual({
    patterns: ["./a/...", "m/b"],
    buildFlags: ["-race", "-tags=a,b"],
    commandFlags: ["-short", "-count=2"],
    binaryArgs: ["-db", "x", "-y", "z"],
  });
  expect(convertGotestsumArguments(["-f", "dots"])).toEqual(["./..."]);
  expect(convertGotestsumArguments(["--packages=./a ./b", "--", "-short"])).toEqual(["./a", "./b", "-short"]);
  expect(() => convertGotestsumArguments(["--watch"])).toThrow("--watch");
  expect(() => parseGoArguments("vet", ["-vettool=shadow", "./..."])).toThrow("-vettool=shadow");
});

test("every supported flag is in the reproduce command, and an unsupported one is named", () => {
  const supported = fc.subarray([
    "-race",
    "-short",
    "-run=A",
    "-skip=B",
    "-p=1",
    "-ldflags=-X=a",
    "-mod=vendor",
  ]);
  const unsupported = fc.constantFrom(
    "-bench=.",
    "-c",
    "-exec=sudo",
    "-fuzz=F",
    "-vet=all",
    "a_test.go",
    "std",
  );
  fc.assert(
    fc.property(supported, unsupported, supported, (before, argument, after) => {
      const steps = [createStep(["test", ...before, "./...", ...after].join(" "))];
      expect(createReproduceCommand("test", ["/repo/a"], { root: "/repo", steps }).sort()).toEqual(
        ["go", "test", "./a", ...before, ...after].sort(),
      );
      expect(() => parseTest([...before, argument, "./...", ...after].join(" "))).toThrow(argument);
    }),
    { seed },
  );
});

test("patterns are resolved against the step's directory and do not enter a nested module", () => {
  const packages = ["", "/a", "/a/b", "/ab"].map((suffix) => ({
    path: `m${suffix}`,
    directory: `/repo${suffix}`,
  }));
  const listScope = (...steps) =>
    packages.filter(resolveGoOptions("test", steps, "/repo")[0].isInScope).map(({ path }) => path);
  expect(listScope(createStep("test ./..."))).toEqual(["m", "m/a", "m/a/b", "m/ab"]);
  expect(listScope(createStep("test ./...", "/repo/a"))).toEqual(["m/a", "m/a/b"]);
  expect(listScope(createStep("test"), createStep("test m/a/..."))).toEqual(["m", "m/a", "m/a/b"]);
  expect(listScope(createStep("test ./repo/a/", "/"))).toEqual(["m/a"]);
  expect(listScope(createStep("test ./...", "/"))).toEqual([]);
  expect(listScope(createStep("test ./a"), createStep("test -short ./ab"))).toEqual(["m/a"]);
});

test("a test that runs several times fails if any run fails", () => {
  const lines = ["run", "fail", "run", "pass"].map((Action) =>
    JSON.stringify({ Action, Package: "m", Test: "T" }),
  );
  expect(parseTestEvents(lines.join("\n")).packages.get("m").tests.get("T").result).toBe("fail");
});

const LIBRARY = `package library

import "os"

var Build = "default"

func Log(text string) {
	file, _ := os.OpenFile(os.Getenv("HOME")+"/events", os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600)
	file.WriteString(text + " " + Build + "\\n")
}
`;

const UNIT_TESTS = `package unit

import (
	"flag"
	"m/library"
	"testing"
)

var database = flag.String("database", "dev.db", "")

func TestDatabase(t *testing.T) { library.Log(*database) }

func TestSkipped(t *testing.T) { library.Log("skipped") }

func TestLong(t *testing.T) {
	if !testing.Short() {
		library.Log("long")
	}
}
`;

const createTaggedTest = (constraint, name) =>
  `//go:build ${constraint}\n\n${createTestSource(name, [`library.Log("${name}")`], ["m/library"])}`;

test("the Makefile's patterns, tags and flags run the same tests as make does", async () => {
  const scratch = await createGoProject({
    Makefile:
      "test:\n\tgo test -v -p 1 -short -tags unit -skip Skipped -ldflags '-X m/library.Build=make' ./unit -database test.db\n",
    "go.mod": createGoMod("m"),
    "library/library.go": LIBRARY,
    "unit/a_test.go": UNIT_TESTS,
    "unit/b_test.go": createTaggedTest("unit", "unit"),
    "unit/c_test.go": createTaggedTest("!unit", "unit").replace('Log("unit")', 'Log("untagged")'),
    "e2e/a_test.go": createTaggedTest("unit", "e2e"),
  });
  expect((await checkAndSummarize(scratch, "library/library.go", "e2e/a_test.go")).test).toEqual(["passed"]);
  const events = readEventLog(scratch);
  expect(events).toEqual(["test.db make", "unit make"]);
  expect((await scratch.run(["make", "test"])).exitCode).toBe(0);
  expect(readEventLog(scratch)).toEqual([...events, ...events]);
});

test("a rename that breaks a file under the build tag of one of two test commands fails", async () => {
  const scratch = await createGoProject({
    Makefile: "test:\n\tgo test ./...\n\tgo test -tags integration ./store\n",
    "go.mod": createGoMod("m"),
    "library/library.go": LIBRARY.replace("Log", "Print"),
    "store/a_test.go": createTaggedTest("integration", "store"),
  });
  expect((await checkAndSummarize(scratch, "library/library.go")).test).toEqual([
    "failed",
    "store/a_test.go:10 undefined: library.Log",
  ]);
  scratch.write({ "library/library.go": LIBRARY });
  expect((await checkAndSummarize(scratch, "library/library.go")).test).toEqual(["passed"]);
  expect(readEventLog(scratch)).toEqual(["store default"]);
});

test("go vet gets the Makefile's tags, analyzer flags and patterns", async () => {
  const createPrintfSource = (name) => createSource(name, ["fmt"], 'func Print() { fmt.Printf("%d", "x") }');
  const scratch = await createGoProject({
    Makefile: "lint:\n\tgo vet -tags extra -assign=false ./included/...\n",
    "go.mod": createGoMod("m"),
    "included/a.go": `//go:build extra\n\n${createPrintfSource("included")}\nfunc Assign(a int) { a = a }\n`,
    "excluded/a.go": createPrintfSource("excluded"),
  });
  expect((await checkAndSummarize(scratch, "included/a.go", "excluded/a.go")).vet).toEqual([
    "failed",
    expect.stringMatching(/^included\/a.go:7 .*wrong type/),
  ]);
});
