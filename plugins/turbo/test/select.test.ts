import { expect, test } from "vitest";
import { selectTasks } from "../src/select.ts";

const createTask = (taskId, inputs, dependencies = []) => ({
  taskId,
  task: taskId.split("#")[1],
  directory: taskId.split("#")[0],
  command: "tool",
  inputs: Object.fromEntries(inputs.map((input) => [input, ""])),
  dependencies,
  resolvedTaskDefinition: { persistent: false, inputs },
});

const TASKS = [
  createTask("a#build", ["a.js"]),
  createTask("a#lint", ["a.js"]),
  createTask("a#test", ["a.test.js"], ["a#build"]),
  createTask("b#lint", ["b.js"], ["a#build"]),
  createTask("b#test", ["b.js", "../a/data.json"]),
  createTask("c#test", ["c.js"]),
];

/** A `?` suffix marks a heuristic target, which does not cover the file. */
function selectTargetNames(kind, file, fields = {}, tasks = TASKS) {
  const plan = { tasks: new Map(tasks.map((item) => [item.taskId, item])), globalFiles: ["setup.js"] };
  const change = {
    file: `/repo/${file}`,
    owned: file.endsWith(".js"),
    deleted: false,
    config: false,
    ...fields,
  };
  const [{ targets, skipped }] = selectTasks({ tree: "/repo", root: "/repo" }, kind, plan, [change]);
  return skipped ? "skipped" : targets.map(({ name, guess }) => (guess ? `${name}?` : name));
}

test("a task covers only the files in its hash", () => {
  expect(selectTargetNames("test", "a/a.js")).toEqual(["a#test"]);
  expect(selectTargetNames("lint", "a/a.js")).toEqual(["a#lint", "b#lint?"]);
  expect(selectTargetNames("test", "a/data.json")).toEqual(["b#test", "a#test (uncached)?"]);
  expect(selectTargetNames("test", "a/unhashed.js")).toEqual(["a#test (uncached)?"]);
  expect(selectTargetNames("build", "a/unhashed.js")).toEqual([]);
  expect(selectTargetNames("build", "a/a.test.js")).toBe("skipped");
  expect(selectTargetNames("test", "a/README.md")).toEqual([]);
});

test("global files, lockfiles and deletions select every task that may have read them", () => {
  const all = ["a#test", "b#test", "c#test"];
  expect(selectTargetNames("test", "setup.js")).toEqual(all);
  expect(selectTargetNames("test", "yarn.lock", { config: true })).toEqual(all);
  expect(selectTargetNames("test", "a/gone.js", { deleted: true })).toEqual(["a#test", "b#test"]);
});

test("a repo may lack one kind of task, but not all", () => {
  expect(selectTargetNames("lint", "c/c.js", {}, TASKS.slice(-1))).toBe("skipped");
  expect(selectTargetNames("lint", "c/c.js", {}, [])).toEqual([]);
});
