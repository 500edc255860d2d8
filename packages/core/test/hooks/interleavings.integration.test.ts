import { setImmediate as tick } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { seed } from "../../../../test/support/seed.ts";
import { isThorough } from "../../../../test/support/thorough.ts";
import { computeOutcome, TARGET_INPUTS } from "./fake-runner-plugin.mjs";
import { HookFixture } from "./hook-fixture.ts";

const FILES = ["a.src", "b.src", "c.src"];
const AGENTS = ["", "one", "two"];

/** Simulates a main agent, two subagents and the user editing one work tree, and records who caused each error. */
class SessionSimulator {
  /** By error: an agent, "user" for the user between turns, or "mid-turn-user". */
  causes = new Map([
    ["o1", "user"],
    ["o2", "user"],
  ]);
  /** Errors that the user fixed between prompts and that an agent may reintroduce. */
  fixedErrors = [];
  editedThisTurn = new Set();
  /** By agent: its tool call in progress, and the hook call that it waits for. */
  tools = new Map();
  hooks = new Map();

  constructor(config, observedValues) {
    this.fixture = new HookFixture({ "a.src": ["o1"], "b.src": [], "c.src": ["o2"] }, config);
    this.seen = observedValues;
  }

  changeFile(author, { file, how }) {
    const errors = this.fixture.readErrors(file);
    const reintroduced =
      how === "reintroduce" &&
      AGENTS.includes(author) &&
      this.fixedErrors.find((entry) => entry.file === file);
    if (how === "fix" && errors.length > 0) {
      const error = errors.pop();
      if (author === "user") this.fixedErrors.push({ file, error });
    } else if (how === "break" || how === "break-syntax" || reintroduced) {
      const error = reintroduced
        ? reintroduced.error
        : `f${this.causes.size}${how === "break-syntax" ? "!" : ""}`;
      this.fixedErrors = this.fixedErrors.filter((entry) => entry !== reintroduced);
      this.causes.set(error, author);
      errors.push(error);
    }
    if (AGENTS.includes(author)) this.editedThisTurn.add(file);
    this.fixture.write(file, errors);
  }

  /** Performs the agent's next action: send the pre-tool event, write the file, or send the post-tool event. */
  async advanceAgent(agent, edit) {
    await this.fixture.releaseUntilSettled(this.hooks.get(agent));
    const tool = this.tools.get(agent) ?? edit;
    const fields = { agent, file: tool.byShell || tool.file };
    if (!this.tools.has(agent)) {
      this.tools.set(agent, { ...edit });
      this.hooks.set(agent, this.fixture.send("before-tool", fields));
    } else if (!tool.hasWritten) {
      this.changeFile(agent, tool);
      tool.hasWritten = true;
    } else {
      this.tools.delete(agent);
      const { writes } = this.fixture;
      const reply = this.fixture.send("after-tools", fields);
      const verification = reply.then(
        ({ report }) => report && this.verifyReport(agent, report, writes === this.fixture.writes),
      );
      verification.catch(() => {});
      this.hooks.set(agent, verification);
    }
  }

  verifyReport(agent, { verdict, checks }, isWorktreeUnchanged) {
    this.seen.add(verdict);
    for (const { message, age } of checks.flatMap(({ findings }) => findings)) {
      const cause = this.causes.get(message);
      this.seen.add(age);
      const isCausedByAgent = agent === "" ? AGENTS.includes(cause) : cause === agent;
      if (isCausedByAgent) expect(age, `${message}, caused by "${cause}"`).not.toBe("old");
      if (cause === "user") expect(age, `${message}, which was there before`).not.toBe("new");
    }
    if (verdict === "passed" && isWorktreeUnchanged)
      expect(this.runCold(checks.flatMap(({ targets }) => targets))).toEqual([]);
  }

  runCold(targets) {
    return targets.flatMap((target) =>
      computeOutcome(this.fixture.root, target).findings.map(({ message }) => message),
    );
  }

  async stop() {
    for (const agent of AGENTS) while (this.tools.has(agent)) await this.advanceAgent(agent);
    await this.fixture.releaseUntilSettled(Promise.all(this.hooks.values()));
    const { report } = await this.fixture.releaseUntilSettled(this.fixture.send("stop"));
    if (this.editedThisTurn.size === 0) return;
    this.verifyReport("", report, true);
    // No selected target is lost: the final report contains every error of a cold run.
    const selected = Object.keys(TARGET_INPUTS).filter((name) =>
      TARGET_INPUTS[name].some((file) => this.editedThisTurn.has(file)),
    );
    const reportedMessages = report.checks.flatMap(({ findings }) => findings.map(({ message }) => message));
    expect(reportedMessages).toEqual(expect.arrayContaining(this.runCold(selected)));
    expect(report.verdict).not.toBe("pending");
  }

  async sendNextPrompt(edits) {
    await this.stop();
    for (const edit of edits) this.changeFile("user", edit);
    this.editedThisTurn.clear();
    await this.fixture.releaseUntilSettled(this.fixture.send("prompt"));
  }

  async restart() {
    await this.fixture.releaseUntilSettled(Promise.all(this.hooks.values()));
    await this.fixture.restart();
  }
}

const edit = fc.record({
  file: fc.constantFrom(...FILES),
  how: fc.constantFrom("break", "break", "break-syntax", "fix", "fix", "reintroduce", "comment"),
  byShell: fc.boolean(),
});
const action = fc.oneof(
  { weight: 14, arbitrary: fc.tuple(fc.constant("advanceAgent"), fc.constantFrom("", ...AGENTS), edit) },
  { weight: 3, arbitrary: fc.constant(["release"]) },
  { weight: 1, arbitrary: fc.tuple(fc.constant("slow"), fc.boolean()) },
  { weight: 1, arbitrary: fc.tuple(fc.constant("changeFile"), fc.constant("mid-turn-user"), edit) },
  { weight: 1, arbitrary: fc.tuple(fc.constant("sendNextPrompt"), fc.array(edit, { maxLength: 2 })) },
  { weight: 1, arbitrary: fc.constant(["restart"]) },
);
// With `budget: 0` every result is late, and a very small `baseline` cancels baseline runs midway.
const config = fc.record({ budget: fc.constantFrom(0, 100), baseline: fc.constantFrom(0, 0.002, 100, 100) });

test("in any interleaving nothing passes that a cold run fails, and nothing that an agent caused is old", async () => {
  const observedValues = new Set();
  await fc.assert(
    fc.asyncProperty(config, fc.array(action, { maxLength: 45, size: "max" }), async (settings, actions) => {
      const simulator = new SessionSimulator(settings, observedValues);
      try {
        await simulator.fixture.send("prompt");
        for (const [name, ...args] of actions) {
          if (name === "release") simulator.fixture.releaseRuns();
          else if (name === "slow") simulator.fixture.slow = args[0];
          else await simulator[name](...args);
          await tick();
        }
        await simulator.stop();
      } finally {
        await simulator.fixture.releaseUntilSettled(Promise.allSettled(simulator.hooks.values()));
        await simulator.fixture.remove();
      }
    }),
    {
      seed,
      numRuns: Number(process.env.RUNS ?? (isThorough ? 100 : 30)),
      endOnFailure: Boolean(process.env.RUNS),
    },
  );
  expect([...observedValues].sort()).toEqual([
    "failed",
    "new",
    "nothing-new",
    "old",
    "passed",
    "pending",
    "unknown",
    "unverified",
  ]);
});
