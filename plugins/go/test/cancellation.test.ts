import { expect, test } from "vitest";
import { Agent } from "../../../test/support/agent.ts";
import { waitUntil } from "../../../test/support/processes.ts";
import { getPluginPath } from "../../../test/support/repo.ts";
import {
  cancelAtRandomEvents,
  findUnpairedSetups,
  readEventLog,
  SHORT_BUDGET,
  waitForVerdict,
} from "../../../test/support/teardown-log.ts";
import { createGoMod, createGoProject, createSource } from "./support.ts";

const LIBRARY = "library/library.go";
const createLibrary = (version, body = "") =>
  createSource("library", [], `const Version = "${version}"`, `func Work() {${body}}`);

const LOG_PACKAGE = `package events

import (
	"fmt"
	"m/library"
	"os"
	"time"
)

func Log(event, name string) {
	file, _ := os.OpenFile(os.Getenv("HOME")+"/events", os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600)
	fmt.Fprintln(file, event, library.Version, name, os.Getpid())
	file.Close()
}

func Setup(name string) func() {
	Log("setup", name)
	time.Sleep(20 * time.Millisecond)
	return func() {
		for _, err := os.Stat(os.Getenv("HOME") + "/hold"); err == nil; _, err = os.Stat(os.Getenv("HOME") + "/hold") {
			time.Sleep(20 * time.Millisecond)
		}
		time.Sleep(60 * time.Millisecond)
		Log("teardown", name)
	}
}
`;

const createTests = (name) => `package ${name}

import (
	"m/events"
	"m/library"
	"testing"
)

func TestMain(m *testing.M) {
	defer events.Setup("${name}.TestMain")()
	m.Run()
}

func TestCleanup(t *testing.T) {
	t.Cleanup(events.Setup("${name}.Cleanup"))
	library.Work()
}

func TestDefer(t *testing.T) {
	t.Parallel()
	defer events.Setup("${name}.defer")()
}
`;

async function startAgent(packageNames) {
  const scratch = await createGoProject({
    "afteredit.json": JSON.stringify({ plugins: [getPluginPath("go")], ...SHORT_BUDGET }),
    "go.mod": createGoMod("m"),
    [LIBRARY]: createLibrary(0),
    "events/events.go": LOG_PACKAGE,
    ...Object.fromEntries(packageNames.map((name) => [`${name}/a_test.go`, createTests(name)])),
  });
  scratch.env.GOFLAGS = "-p=2";
  return new Agent(scratch).start();
}

test("every setup has its teardown when runs are cancelled at random moments", async () => {
  const agent = await startAgent(["first", "second", "third"]);
  await cancelAtRandomEvents(agent, 18, (version) => agent.write(LIBRARY, createLibrary(version)));
  expect(await waitForVerdict(agent)).toBe("passed");
  expect(findUnpairedSetups(agent.scratch)).toEqual([]);
});

test("a cancelled run finishes the running packages and does not start all remaining ones", async () => {
  // The go command notices an interrupt with a probability of one half at each of its steps.
  const agent = await startAgent(Array.from({ length: 4 }, (_, index) => `package${index}`));
  const { scratch } = agent;
  scratch.env.GOFLAGS = "-p=1";
  scratch.write({ "../home/hold": "" });
  await agent.write(LIBRARY, createLibrary(1));
  await waitUntil(() => readEventLog(scratch).length > 0);
  await agent.write(LIBRARY, createLibrary(2));
  scratch.write({ "../home/hold": null });
  expect(await waitForVerdict(agent)).toBe("passed");
  expect(findUnpairedSetups(scratch)).toEqual([]);
  const binaries = readEventLog(scratch).filter((line) => /^setup 1 \w+\.TestMain/.test(line));
  expect(binaries.length).toBeLessThan(4);
});

test("the fix for an infinite loop in two packages gets its verdict without the timeout", async () => {
  const agent = await startAgent(["first", "second"]);
  await agent.write(LIBRARY, createLibrary(1));
  expect(await waitForVerdict(agent)).toBe("passed");
  const loop = createLibrary(2, "\n\tfor {\n\t\ttime.Sleep(time.Second)\n\t}\n");
  await agent.write(LIBRARY, loop.replace("\n\n", '\n\nimport "time"\n\n'));
  await waitUntil(
    () => readEventLog(agent.scratch).filter((line) => /^setup 2 \w+\.Cleanup/.test(line)).length === 2,
  );
  await agent.write(LIBRARY, createLibrary(3));
  expect(await waitForVerdict(agent)).toBe("passed");
});
