// A project with an agent, and the invariants that must hold in it after any injected fault.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { Scratch } from "@afteredit/plugin/conformance";
import { expect, vi } from "vitest";
import { Agent } from "../../support/agent.ts";
import { CLI_COMMAND } from "../../support/repo.ts";
import { createScriptPair } from "../../support/scripts-project.ts";
import { listScratchProcesses, sendSignal } from "./processes.ts";

export const FAILED = /^afteredit: failed/;
export const PASSED = /^afteredit: passed/;
export const PLUGIN_PATH = join(import.meta.dirname, "plugin.mjs");

/** The user's uncommitted files. */
const UNCOMMITTED_FILES = { "notes.txt": "committed, and then changed\n", "untracked.txt": "never added\n" };
const computeBlobId = (text) =>
  createHash("sha1")
    .update(`blob ${Buffer.byteLength(text)}\0${text}`)
    .digest("hex");

export class SoakFixture {
  scratch = new Scratch(CLI_COMMAND);
  agent = new Agent(this.scratch);
  /**
   * The file that `expectRecovery` edits: its passing or failing content, and the text that a failure reply
   * contains.
   */
  editTarget = {
    file: "rate.js",
    text: (isPassing, serial) => `exports.value = ${isPassing ? 1 : serial + 1}; // ${serial}\n`,
    expectedOutput: (serial) => `received ${serial + 1}`,
  };
  #serial = 0;
  /** The contents of the edits that got a reply. Each must have a step in the audit log. */
  #answeredContents = [];
  #loggedHashes = [];

  /** `random` is seeded, and returns a number from 0 to 1. */
  constructor(random) {
    this.random = random;
  }

  /** Writes and commits the project. */
  async createProject({ config = {}, files = {} } = {}) {
    this.scratch.write({
      ".gitignore": "node_modules\n",
      "afteredit.json": JSON.stringify({ plugins: [PLUGIN_PATH], budget: 200, baseline: 0, ...config }),
      "notes.txt": "committed\n",
      ...(config.plugins ? {} : { ...createScriptPair("rate"), ...createScriptPair("commands/rate") }),
      ...files,
    });
    await this.scratch.commit();
    this.scratch.write(UNCOMMITTED_FILES);
  }

  async start(options?) {
    await this.createProject(options);
    await this.agent.start();
  }

  get stateDirectory() {
    const trees = join(this.scratch.env.AFTEREDIT_HOME, "trees");
    return join(trees, readdirSync(trees)[0]);
  }

  listProcesses(role?) {
    return listScratchProcesses(this.scratch).filter((entry) => role === undefined || entry.role === role);
  }

  /** Sends `signalName` to the processes with `role`, and returns how many received it. */
  killProcesses(role, signalName?) {
    return this.listProcesses(role).filter(({ pid }) => sendSignal(pid, signalName)).length;
  }

  /** Returns a content for `editTarget` that no earlier edit wrote. */
  createNextContent(isPassing) {
    const serial = ++this.#serial;
    return {
      text: this.editTarget.text(isPassing, serial),
      expectedOutput: this.editTarget.expectedOutput(serial),
    };
  }

  /** Makes a passing or a failing edit, and asserts the corresponding verdict. */
  async editAndVerify(
    isPassing,
    { agent = this.agent, file = this.editTarget.file, isLogged = true, isConcurrent = false } = {},
  ) {
    const { text, expectedOutput } = this.createNextContent(isPassing);
    let reply = await agent.write(file, text);
    // Another agent's change can invalidate a result just before it is reported.
    while (isConcurrent && reply.startsWith("afteredit: pending"))
      reply = await vi.waitUntil(() => agent.read(), 60_000);
    expect(reply).toMatch(isPassing ? PASSED : FAILED);
    if (!isPassing) expect(reply).toContain(expectedOutput);
    if (isLogged) this.recordAnsweredEdit(text);
    return text;
  }

  recordAnsweredEdit(text) {
    this.#answeredContents.push(text);
  }

  /** Asserts that the next edits get correct verdicts and can be undone, and that no data is lost. */
  async expectRecovery() {
    const broken = await this.editAndVerify(false);
    const fixed = await this.editAndVerify(true);
    for (const text of [broken, fixed]) {
      expect(await this.scratch.afteredit(["undo"])).toMatchObject({ exitCode: 0, stderr: "" });
      expect(this.scratch.read(this.editTarget.file)).toBe(text);
    }
    expect((await this.agent.stop()).decision).toBeUndefined();
    await this.expectNoDataLoss();
    await this.agent.submitPrompt();
  }

  async expectNoDataLoss() {
    const runJsonCommand = async (...args) =>
      JSON.parse((await this.scratch.afteredit([...args, "--json"])).stdout);
    const entries = await runJsonCommand("log");
    expect(await runJsonCommand("log", "--verify")).toMatchObject({ intact: true });
    const hashes = entries.map(({ hash, time, type }) => hash ?? `${time} ${type}`);
    expect(hashes).toEqual(expect.arrayContaining(this.#loggedHashes));
    this.#loggedHashes = hashes;
    const stored = new Set(entries.flatMap(({ files = [] }) => files.map(({ after }) => after)));
    expect(
      this.#answeredContents.filter((text) => !stored.has(computeBlobId(text))),
      "edits with no log entry",
    ).toEqual([]);
    const steps = entries.filter(({ type }) => type === "step").map(({ step }) => step);
    expect(steps, "steps that are logged twice").toEqual([...new Set(steps)]);
    for (const [file, text] of Object.entries(UNCOMMITTED_FILES)) expect(this.scratch.read(file)).toBe(text);
    const untracked = await this.scratch.git("ls-files", "--others", "--exclude-standard");
    expect(untracked, "untracked files in the work tree").toBe("untracked.txt");
  }

  /** Waits until only processes that `isExpected` accepts remain. The timeout only ends a hung test. */
  expectNoProcesses(isExpected?) {
    const listUnexpected = () =>
      this.listProcesses().flatMap((entry) => (isExpected?.(entry) ? [] : entry.command));
    return vi.waitFor(() => expect(listUnexpected(), "processes left").toEqual([]), { timeout: 30_000 });
  }

  async stop() {
    mkdirSync(this.scratch.root, { recursive: true });
    await this.scratch.afteredit(["stop"]);
    await this.expectNoProcesses();
  }
}
