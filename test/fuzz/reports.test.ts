// The tools' JSON reports. A parser may throw on a corrupt report, which makes its check unverified, but must
// never pass it.
import fc from "fast-check";
import { expect, test } from "vitest";
import { validateOutcome } from "../../packages/core/src/checks/validate-outcome.ts";
import { collectOutcomes } from "../../plugins/pytest/src/run/outcomes.ts";
import { parseRuffReport } from "../../plugins/ruff/src/report.ts";
import { parseExecutions } from "../../plugins/turbo/src/execute.ts";
import { createTaskOutcome, createSkipOutcome } from "../../plugins/turbo/src/outcome.ts";
import { getTaskClosure, parsePlan } from "../../plugins/turbo/src/plan.ts";
import { generateCorruptText, assertProperty, generateCorruptJson } from "./arbitraries.ts";
import { readToolOutput } from "./parsers.ts";

const generateCorruptReport = (text) =>
  fc.oneof(generateCorruptText([text]), generateCorruptJson([JSON.parse(text)]).map(JSON.stringify));

/** Returns the targets that the core would treat as passed. */
const getPassedTargets = (outcomes) =>
  outcomes
    .map((outcome) => validateOutcome(outcome, "fuzz"))
    .filter(({ checked, unverified }) => checked > 0 && !unverified)
    .filter(({ findings }) => !findings.some(({ severity }) => severity === "error"))
    .map(({ target }) => target);
const parsePassedTargets = (read, input) => (async () => read(input))().then(getPassedTargets, () => []);

test("if ruff exits with 1, at least one file fails regardless of its output", async () => {
  const files = ["/p/a.py", "/p/b.py", "/p/clean.py"];
  const read = (stdout) => {
    const all = parseRuffReport({ exitCode: 1, stdout, stderr: "" }, files);
    return files.map((target) => ({
      target,
      checked: 1,
      findings: all.filter(({ file }) => file === target),
    }));
  };
  const intactReport = readToolOutput("ruff");
  expect(await parsePassedTargets(read, intactReport)).toEqual(["/p/clean.py"]);
  const single = JSON.stringify(JSON.parse(intactReport).slice(0, 1));
  await assertProperty(
    fc.oneof(generateCorruptReport(intactReport), generateCorruptReport(single)),
    async (text) => expect(await parsePassedTargets(read, text)).not.toEqual(files),
    3,
  );
});

const pytestFiles = ["/p/test_broken.py", "/p/test_fails.py", "/p/test_passes.py"];
const events = readToolOutput("pytest-events").trimEnd().split("\n").map(JSON.parse);

async function readPytest(receivedEvents) {
  const outcomes = [];
  for await (const outcome of collectOutcomes(
    pytestFiles,
    [...receivedEvents, { exitCode: 1, output: "" }],
    "/p",
  ))
    outcomes.push(outcome);
  return outcomes;
}

test("each pytest file gets one outcome, and none passes if its events are incomplete", async () => {
  expect(await parsePassedTargets(readPytest, events)).toEqual(["/p/test_passes.py"]);
  await assertProperty(fc.shuffledSubarray(events), async (receivedEvents) => {
    const outcomes = await readPytest(receivedEvents);
    expect(outcomes.map(({ target }) => target).sort()).toEqual(pytestFiles);
    for (const passed of getPassedTargets(outcomes)) {
      expect(receivedEvents.some(({ end }) => end)).toBe(true);
      expect(receivedEvents.some(({ done }) => done === passed)).toBe(true);
      expect(receivedEvents.some(({ targets }) => targets?.includes(passed))).toBe(false);
    }
  });
});

test("a pytest file with a finding fails, regardless of the other events", async () => {
  const parseEventLines = (text) => text.split("\n").slice(0, -1).map(JSON.parse);
  const texts = fc.oneof(
    generateCorruptText([readToolOutput("pytest-events")]),
    generateCorruptJson([events]).map(
      (receivedEvents) => `${receivedEvents.map((event) => JSON.stringify(event)).join("\n")}\n`,
    ),
  );
  const check = async (text) => {
    const passed = await parsePassedTargets(() => readPytest(parseEventLines(text)));
    for (const file of passed)
      expect(text).not.toMatch(new RegExp(`"targets": ?\\["${file}"\\], ?"finding"`));
  };
  await assertProperty(texts, check, 3);
});

test("a failed turbo task does not pass, regardless of the summary's content", async () => {
  const read = (summary) => {
    const plan = parsePlan(summary);
    const ran = parseExecutions(plan, { exitCode: 1, stdout: "shop:test: # pass 1\n", stderr: "" });
    return ["shop#test", "tax#build"].map((target) => {
      const task = plan.tasks.get(target);
      const before = (task ? getTaskClosure(plan, task).slice(1) : []).flatMap(
        ({ taskId }) => ran.get(taskId) ?? [],
      );
      const kind = target.split("#")[1];
      const projectPaths = { tree: "/p", root: "/p" };
      return {
        target,
        ...(createSkipOutcome(plan, kind, target) ??
          createTaskOutcome(projectPaths, kind, ran.get(target), before)),
      };
    });
  };
  const intactReport = readToolOutput("turbo-summary");
  expect(await parsePassedTargets(read, intactReport)).toEqual(["tax#build"]);
  await assertProperty(
    generateCorruptReport(intactReport),
    async (text) => expect(await parsePassedTargets(read, text)).not.toContain("shop#test"),
    5,
  );
});
