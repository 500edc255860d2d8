// JSON that is corrupt as text, or is well formed but has a wrong value in one field.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { formatEntry } from "../../apps/cli/src/commands/format-log-entry.ts";
import { readLog, verifyLog } from "../../packages/core/src/history/audit/audit-log.ts";
import { createTemporaryDirectory } from "../../packages/core/test/guard/temporary-directory.ts";
import { parsePayload } from "../../packages/hosts/src/index.ts";
import { HOOK_INSTALLERS } from "../../packages/hosts/src/settings.ts";
import { listConfiguredHooks } from "../../packages/hosts/src/shared/list-hooks.ts";
import { HOST_SIMULATORS } from "../support/hosts/simulators.ts";
import { REPO_ROOT } from "../support/repo.ts";
import { generateCorruptText, assertProperty, generateCorruptJson } from "./arbitraries.ts";

const recordedPayloadsDirectory = join(REPO_ROOT, "packages/hosts/test/claude-code/payloads");
const simulatedPayloads = Object.values(HOST_SIMULATORS).flatMap(
  ({ createPayload, read, search, shell, edit, write }) =>
    [read, search, shell, edit, write].flatMap((createToolCall) => {
      const fields = { cwd: "/p", time: 0, tool: createToolCall("a", "b", "c") };
      return ["before", "after"].map((name) => createPayload(name, { ...fields, batch: [fields] }));
    }),
);
const payloads = [
  ...readdirSync(recordedPayloadsDirectory).map((name) =>
    JSON.parse(readFileSync(join(recordedPayloadsDirectory, name), "utf8")),
  ),
  ...JSON.parse(JSON.stringify(simulatedPayloads)),
];

test("a payload with any value at any depth gives no event or a well-formed event", async () => {
  let [inputCount, eventCount] = [0, 0];
  const check = (payload) => {
    inputCount++;
    const { event, render } = parsePayload(payload, "/p") ?? {};
    if (!event) return;
    eventCount++;
    const files = event.calls.flatMap(({ writes, reads = [], changes = [] }) => [writes, reads, changes]);
    for (const path of [event.cwd, ...files.flat()]) expect(path).toMatch(/^\//);
    for (const text of [event.session, event.agent, ...event.calls.map(({ command = "" }) => command)])
      expect(text).toBeTypeOf("string");
    expect(render({ toAgent: "a" })).toBeTypeOf("string");
  };
  await assertProperty(generateCorruptJson(payloads), check, 5);
  expect(eventCount, `payloads that gave an event, of ${inputCount}`).toBeGreaterThan(inputCount / 2);
});

test("hooks are located in settings of any shape", async () => {
  const hook = { type: "command", command: "afteredit hook", bash: "afteredit hook", args: ["hook"] };
  let [inputCount, locatedCount] = [0, 0];
  await assertProperty(generateCorruptJson([{ hooks: { Stop: [{ hooks: [hook] }, hook] } }]), (settings) => {
    inputCount++;
    const paths = Object.values(HOOK_INSTALLERS).flatMap((wiring) => wiring.locateEntries?.(settings) ?? []);
    const hookPaths = [...paths, ...listConfiguredHooks(settings).map((found) => found.path)];
    if (hookPaths.length > 0) locatedCount++;
    for (const path of hookPaths)
      expect(path.reduce((value, key) => value[key], settings)).toBeTypeOf("object");
  });
  expect(locatedCount, `settings with a located hook, of ${inputCount}`).toBeGreaterThan(inputCount / 2);
});

test("every line of a corrupt audit log can be displayed, and only unmodified entries verify", async () => {
  const intactLog = readFileSync(
    join(REPO_ROOT, "packages/core/test/history/fixtures/format-1/audit.jsonl"),
    "utf8",
  );
  const lines = intactLog.trimEnd().split("\n");
  const file = join(createTemporaryDirectory(), "audit.jsonl");
  const altered = generateCorruptJson(lines.map((line) => JSON.parse(line))).map((line) =>
    JSON.stringify(line),
  );
  await assertProperty(fc.oneof(generateCorruptText([intactLog]), altered), async (text) => {
    // A later format version is rejected. `fc.pre` replaces the input, and fails the property after too many
    // skips.
    fc.pre(!/"v":(?!1,)\s*\d/.test(text));
    writeFileSync(file, text);
    for await (const line of readLog(file)) expect(formatEntry(line, "/p")).not.toEqual([]);
    const { entries } = await verifyLog(file);
    for (const line of lines.slice(0, entries)) expect(text).toContain(line);
  });
});
