// A work tree with an in-process `HookHandler`, in which the test controls when each run proceeds.
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { HookHandler } from "../../src/hooks/hook-handler.ts";
import { createWorkspace } from "../../src/create-workspace.ts";
import { readErrors } from "./fake-runner-plugin.mjs";

export class HookFixture {
  base = realpathSync(mkdtempSync(join(tmpdir(), "afteredit-test-")));
  root = join(this.base, "tree");
  /** While true, runs wait for `releaseRuns`. */
  slow = false;
  #blockedRuns = [];

  constructor(files, config) {
    mkdirSync(this.root);
    const plugins = [join(import.meta.dirname, "fake-runner-plugin.mjs")];
    writeFileSync(
      join(this.root, "afteredit.json"),
      JSON.stringify({ plugins, history: { checkpoints: false, log: false }, ...config }),
    );
    for (const [file, errors] of Object.entries(files)) this.write(file, errors);
    globalThis.runBarrier = (signal) =>
      this.slow &&
      !signal.aborted &&
      new Promise((resolve) => {
        this.#blockedRuns.push(resolve);
        signal.addEventListener("abort", resolve);
      });
    this.#start();
  }

  readErrors(file) {
    return readErrors(this.root, file);
  }

  write(file, errors) {
    // The blank lines make every write a change.
    this.writes = (this.writes ?? 0) + 1;
    writeFileSync(join(this.root, file), errors.join("\n") + "\n".repeat(this.writes));
  }

  /** `file` is the file of an edit tool, or `true` for a shell command. */
  send(type, { session = "s", agent = "", file = undefined, text = undefined } = {}) {
    const writes = typeof file === "string" ? [{ file: join(this.root, file) }] : [];
    const event = {
      type,
      cwd: this.root,
      session,
      agent,
      text,
      calls: [],
      writes,
      mayWriteAnywhere: file === true,
    };
    return this.checks.handle({
      event,
      env: {},
      disconnectSignal: new AbortController().signal,
      likelyWrites: [],
    });
  }

  async edit(file, errors, sender = {}) {
    await this.send("before-tool", { file, ...sender });
    this.write(file, errors);
    return this.send("after-tools", { file, ...sender });
  }

  releaseRuns() {
    for (const resolve of this.#blockedRuns.splice(0)) resolve();
  }

  /** Releases runs until `promise` settles. */
  async releaseUntilSettled(promise) {
    const timer = setInterval(() => this.releaseRuns(), 1);
    return Promise.resolve(promise).finally(() => clearInterval(timer));
  }

  /** Simulates a crash: state that the last hook call did not save is lost. */
  async restart() {
    await this.workspace.close();
    this.#start();
  }

  async remove() {
    await this.workspace.close();
    rmSync(this.base, { recursive: true });
  }

  #start() {
    const stateDirectory = join(this.base, "state");
    this.workspace = createWorkspace({
      worktreeRoot: this.root,
      stateDirectory,
      catalog: {},
      workerEntry: "",
      isServer: true,
    });
    this.checks = new HookHandler(this.workspace);
  }
}

/** Returns each finding's message and age, such as `["a2 new", "u1 old"]`. */
export const listAges = ({ report }) =>
  [
    ...new Set(
      report.checks.flatMap(({ findings }) => findings.map(({ message, age }) => `${message} ${age}`)),
    ),
  ].sort();
