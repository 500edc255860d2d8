import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { seed } from "../../../../test/support/seed.ts";
import { UndeclaredChanges } from "../../src/rules/undeclared-changes.ts";
import { attributeChanges } from "../../src/worktree/attribute-changes.ts";
import { getAgentId } from "../../src/worktree/change-author.ts";
import { ToolCallRegistry } from "../../src/worktree/tool-call-registry.ts";

/** Without `file`, the call is a shell command. */
const createEvent = (agent, file?) => ({
  session: "s",
  agent,
  calls: [file ? {} : { command: "make" }],
  writes: file ? [{ file }] : [],
  mayWriteAnywhere: !file,
});

async function createRegistry(...events) {
  const registry = new ToolCallRegistry();
  for (const event of events) await registry.startCalls(event, async () => {});
  return registry;
}

test("a change is attributed to the agents that name its file, or else to those that run a command", async () => {
  const call = fc.tuple(fc.constantFrom("", "a", "b"), fc.constantFrom("x", "y", undefined));
  const property = fc.asyncProperty(fc.array(call, { maxLength: 5 }), async (calls) => {
    const events = calls.map(([agent, file]) => createEvent(agent, file));
    const { running } = await createRegistry(...events);
    const expectedIds = [
      events.filter(({ writes }) => writes[0]?.file === "x").map(getAgentId),
      events.filter(({ mayWriteAnywhere }) => mayWriteAnywhere).map(getAgentId),
    ].find((ids) => ids.length > 0);
    const [{ author }] = attributeChanges([{ file: "x" }], "caller", running, true);
    expect(new Set(author.agentIds)).toEqual(new Set(expectedIds ?? ["caller"]));
    expect(author.isAttributionCertain).toBe(expectedIds !== undefined);
  });
  await fc.assert(property, { seed });
});

test("a call that is being prepared counts as running, but can have written nothing", async () => {
  const registry = new ToolCallRegistry();
  await registry.startCalls(createEvent(""), async () => {
    expect([registry.running.size, registry.mayWriteAnywhere]).toEqual([1, false]);
  });
  expect(registry.mayWriteAnywhere).toBe(true);
});

test("ending a session ends its subagents' calls, and those that are being prepared", async () => {
  const registry = await createRegistry(createEvent("a"));
  await registry.startCalls(createEvent(""), async () => registry.endSession("s"));
  expect(registry.data.size).toBe(0);
});

test("a call expires after 15 minutes, but a late post-tool event still finds it", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  const event = createEvent("", "x");
  const registry = await createRegistry(event);
  vi.setSystemTime(Date.now() + 15 * 60 * 1000);
  expect(registry.namedFiles).toEqual([]);
  expect(registry.getCalls(getAgentId(event)).files).toEqual(["x"]);
});

test("a command keeps its undeclared changes if another agent starts a call while its checks run", async () => {
  const event = createEvent("a");
  const registry = await createRegistry(event);
  const undeclaredChanges = new UndeclaredChanges(registry);
  undeclaredChanges.recordChanges(attributeChanges([{ file: "earlier" }], "caller", new Map(), true), []);
  undeclaredChanges.recordChanges(attributeChanges([{ file: "x" }], "caller", registry.running, true), []);
  registry.endCalls(getAgentId(event));
  undeclaredChanges.discardUnattributedFiles();
  expect(undeclaredChanges.takeFiles(event)).toEqual(["x"]);
});
