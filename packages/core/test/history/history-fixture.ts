// A work tree with an in-process dispatcher: real git and real files, without a process per hook.
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import {
  createDispatcher,
  createWorkspace,
  type Dispatcher,
  HistoryReader,
  undoAndRecheck,
  type Workspace,
} from "../../src/index.ts";

export class HistoryFixture {
  base = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "afteredit-test-")));
  worktreeRoot = join(this.base, "project");
  stateDirectory = join(this.base, "state");
  env = { PATH: process.env.PATH, HOME: this.base };
  session = "session-1";
  declare workspace: Workspace;
  declare dispatcher: Dispatcher;
  declare history: Workspace["history"];

  constructor(files = {}, { config = {}, git = true, before = "" } = {}) {
    onTestFinished(async () => {
      await this.history.waitForDeferredTasks();
      await this.workspace.close();
      fs.rmSync(this.base, { recursive: true, force: true });
    });
    fs.writeFileSync(join(this.base, ".gitconfig"), "[user]\nname = test\nemail = test@example.invalid\n");
    this.write({
      "afteredit.json": JSON.stringify({ plugins: [], budget: 100, baseline: 0, ...config }),
      ...files,
    });
    if (git) this.sh(`git init -q -b main; ${before}\ngit add -A; git commit -qm first`);
    this.restart();
  }

  /** Simulates a new process, which has only the persisted state. */
  restart(isServer = true) {
    const { worktreeRoot, stateDirectory } = this;
    this.workspace = createWorkspace({
      worktreeRoot,
      stateDirectory,
      catalog: {},
      workerEntry: "",
      isServer,
    });
    this.dispatcher = createDispatcher(this.workspace);
    this.history = this.workspace.history;
  }

  path = (file) => join(this.worktreeRoot, file);
  read = (file) => fs.readFileSync(this.path(file), "utf8");
  sh = (script) =>
    execFileSync("sh", ["-ec", script], { cwd: this.worktreeRoot, env: this.env, stdio: "pipe" })
      .toString()
      .trim();

  write(files) {
    for (const [file, content] of Object.entries(files)) {
      fs.mkdirSync(dirname(this.path(file)), { recursive: true });
      fs.writeFileSync(this.path(file), content);
    }
  }

  send(type, fields = {}) {
    const event = {
      type,
      host: "host",
      cwd: this.worktreeRoot,
      session: this.session,
      agent: "",
      calls: [],
      writes: [],
    };
    return this.dispatcher.handle(
      { ...event, mayWriteAnywhere: false, ...fields },
      this.env,
      new AbortController().signal,
    );
  }

  async prompt() {
    await this.send("prompt");
    return this;
  }

  async use(tool, action) {
    await this.send("before-tool", tool);
    await action();
    return this.send("after-tools", tool);
  }

  editTool(file, write = {}) {
    return {
      calls: [{ name: "Edit", writes: [this.path(file)] }],
      writes: [{ file: this.path(file), ...write }],
    };
  }

  edit(file, content) {
    return this.use(this.editTool(file), () => this.write({ [file]: content }));
  }

  /** Runs `action` as a shell command whose text the hooks do not receive, as when it is in a script. */
  shell(action) {
    return this.use(SHELL, typeof action === "string" ? () => this.sh(action) : action);
  }

  /** A shell command whose text the hooks see. */
  run(command) {
    return this.use(createShellCall(command), () => this.sh(command));
  }

  async reader() {
    await this.history.flushPendingSteps();
    return new HistoryReader(this);
  }

  /** The paths of each step, oldest first. */
  async steps() {
    const steps = (await this.reader()).listSteps({ limit: Infinity });
    return steps.reverse().map(({ files }) => files.map(({ path }) => path));
  }

  async undo(step?, partial?, includeInterrupted?) {
    return undoAndRecheck(
      this.workspace,
      {
        step: step ?? (await this.reader()).getDefaultUndoStep(includeInterrupted),
        partial,
        includeInterrupted,
      },
      this.env,
    );
  }

  /** Returns every file, symlink and directory outside .git, with its mode and content. */
  snapshotTree(directory = "") {
    const snapshot = {};
    for (const name of fs.readdirSync(this.path(directory)).filter((name) => name !== ".git")) {
      const [path, file] = [join(directory, name), this.path(join(directory, name))];
      const stats = fs.lstatSync(file);
      if (stats.isDirectory())
        Object.assign(snapshot, { [`./${path}`]: "directory" }, this.snapshotTree(path));
      else if (stats.isSymbolicLink()) snapshot[`./${path}`] = `-> ${fs.readlinkSync(file)}`;
      else snapshot[`./${path}`] = `${stats.mode.toString(8)} ${fs.readFileSync(file, "latin1")}`;
    }
    return snapshot;
  }

  /** Returns the content of all files in the state directory, with the checkpoint objects decompressed. */
  readStoredText() {
    return this.sh(
      `cd ../state; find . -type f ! -path '*/objects/*' -exec cat {} +; git -C checkpoints cat-file --batch-all-objects --batch`,
    );
  }
}

export const createShellCall = (command, fields = {}) => ({
  calls: [{ name: "Bash", writes: [], command, ...fields }],
  mayWriteAnywhere: true,
});

export const SHELL = createShellCall("./script");

/** Creates a project whose check fails for each .js file that contains "bad". */
export const createCheckedFixture = (files = {}, { config = {}, ...options } = {}) =>
  new HistoryFixture(
    { "words.mjs": WORDS_PLUGIN, ...files },
    { ...options, config: { plugins: ["./words.mjs"], ...config } },
  );

const WORDS_PLUGIN = `import { existsSync, readFileSync } from "node:fs";
const isBad = (file) => existsSync(file) && readFileSync(file, "utf8").includes("bad");
const listFindings = (file) => (isBad(file) ? [{ file, severity: "error", message: "It is bad." }] : []);
const start = () => ({
  select: (changes) => changes.map(({ file, owned }) => ({ file, targets: owned ? [{ name: file, why: "" }] : [] })),
  run: (targets) => targets.map((target) => ({ target, checked: 1, findings: listFindings(target) })),
});
export default { name: "words", checks: [{ id: "words", kind: "test", files: ["**/*.js"], start }] };
`;
