import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { seed } from "../../../../test/support/seed.ts";
import { appendToLog, verifyLog } from "../../src/history/audit/audit-log.ts";
import { HistoryFixture } from "./history-fixture.ts";

async function createLog(...rules) {
  const file = join(new HistoryFixture({}, { git: false }).base, "audit.jsonl");
  const append = (rule) =>
    appendToLog(file, [{ type: "denial", time: new Date(0).toISOString(), tree: "", rule }]);
  for (const rule of rules) await append(rule);
  return { file, append, text: readFileSync(file, "utf8") };
}

test("an altered, removed, reordered, duplicated or inserted line breaks the hash chain", async () => {
  const { file, text } = await createLog("a", "b", "c");
  const [a, b, c] = text.split("\n");
  const findBrokenLine = async (...lines) => (
    writeFileSync(file, lines.join("\n")),
    (await verifyLog(file)).broken?.line
  );
  expect(await findBrokenLine(a, b, c)).toBeUndefined();
  expect(await findBrokenLine(`\uFEFF${a}\r`, `${b}\r`, c)).toBeUndefined();
  expect(await findBrokenLine(a, b, c.replace('"c"', '"x"'))).toBe(3);
  expect(await findBrokenLine(a, c)).toBe(2);
  expect(await findBrokenLine(b, c)).toBe(1);
  expect(await findBrokenLine(a, c, b)).toBe(2);
  expect(await findBrokenLine(a, b, b, c)).toBe(3);
  expect(await findBrokenLine(a, b.slice(0, 30), c)).toBe(3);
  expect(await findBrokenLine(a, '{"v":1,"type":"undo"}', b)).toBe(2);
});

test("truncation at any offset preserves the complete entries, and the next entry continues the chain", async () => {
  const { file, append, text } = await createLog("é\u2028", "x".repeat(5000), "c");
  const bytes = Buffer.from(text);
  const property = fc.asyncProperty(
    fc.nat(bytes.length),
    fc.string({ unit: "binary" }),
    async (length, rule) => {
      const kept = bytes.subarray(0, length);
      writeFileSync(file, kept);
      await append(rule);
      const { entries, broken } = await verifyLog(file);
      expect({ entries, broken }).toEqual({
        entries: (kept.toString().match(/"hash":"\w+"}/g)?.length ?? 0) + 1,
      });
      expect(readFileSync(file).subarray(0, length).equals(kept)).toBe(true);
    },
  );
  const examples = [
    [bytes.length - 1, ""],
    [1, ""],
    [0, ""],
  ];
  await fc.assert(property, { seed, numRuns: 40, examples });
});

test("a file that is not an audit log is not modified, and the user gets a warning", async () => {
  const fixture = await new HistoryFixture(
    { "notes.md": "# Mine\n" },
    { config: { history: { log: "notes.md" } } },
  ).prompt();
  await fixture.edit("a", "1");
  expect((await fixture.send("stop")).toUser).toContain("notes.md is not an audit log");
  expect(fixture.read("notes.md")).toBe("# Mine\n");
});

test("a log in the work tree is not recorded as a change, and keeps its path under an invalid config", async () => {
  const fixture = await new HistoryFixture({}, { config: { history: { log: "logs/audit.jsonl" } } }).prompt();
  await fixture.shell("echo 1 > a");
  await fixture.shell(() => fixture.history.waitForDeferredTasks());
  await fixture.shell("echo '{' > afteredit.json");
  await fixture.shell("echo 2 > a");
  expect(await fixture.steps()).toEqual([["a"], ["afteredit.json"], ["a"]]);
  expect(Object.keys(fixture.workspace.changeDetector.snapshot.files)).not.toContain(
    fixture.path("logs/audit.jsonl"),
  );
  expect(await (await fixture.reader()).verifyAuditLog()).toMatchObject({
    file: fixture.path("logs/audit.jsonl"),
    entries: 3,
  });
  expect(existsSync(join(fixture.stateDirectory, "audit.jsonl"))).toBe(false);
});

test("entries are filtered by file, time and agent, also in a log that work trees share", async () => {
  const { file } = await createLog("another tree's");
  const fixture = await new HistoryFixture({}, { config: { history: { log: file } } }).prompt();
  await fixture.edit("src/[id].ts", "1");
  await fixture.use({ ...fixture.editTool("src2/b.md"), agent: "helper" }, () =>
    fixture.write({ "src2/b.md": "1" }),
  );
  const reader = await fixture.reader();
  const steps = async (filter) => (await reader.queryAuditLog(filter)).map(({ step }) => step);
  const second = new Date(reader.readStep(2).time);
  expect(await steps({ allTrees: true })).toEqual([undefined, 1, 2]);
  expect(await steps({ agent: "host" })).toEqual([1, 2]);
  for (const filter of [{ files: ["src"] }, { files: ["src/[id].ts"] }, { until: new Date(second - 1) }])
    expect(await steps(filter)).toEqual([1]);
  for (const filter of [{ files: ["**/*.md"] }, { agent: "help" }, { since: second }])
    expect(await steps(filter)).toEqual([2]);
});
