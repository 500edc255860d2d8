import { randomUUID } from "node:crypto";
import { rmSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { type Project, readText } from "@afteredit/plugin";
import { findTool, PythonProcess, type Tool } from "@afteredit/plugin/python";
import type { Invocation } from "../invocation/invocation.ts";
import { BytecodeCache } from "./bytecode-cache.ts";
import { Canceller } from "./canceller.ts";
import { EventReader } from "./event-reader.ts";
import type { PytestEvent, ProcessExit } from "./events.ts";

interface LaunchRequest {
  args: string[];
  importPaths: string[];
  env: Record<string, string>;
  /** The file that receives the output of a forked run. */
  log: string;
}

const SERVER_SCRIPT = fileURLToPath(new URL("afteredit_server.py", import.meta.url));
const POLL_MS = 50;

/**
 * Runs pytest in a new process each time. Where possible, the process is forked from a server that has imported
 * pytest.
 */
export class PytestLauncher {
  readonly #project: Project;
  readonly #invocation: Invocation;
  readonly #editedFiles: ReadonlySet<string>;
  readonly #tool: Tool;
  readonly #server: PythonProcess | undefined;
  readonly #bytecode: BytecodeCache;
  #cancelAndWait: (() => Promise<unknown>) | undefined;

  /** For each of `editedFiles`, a run reports the source of the deselected tests. */
  static async start(
    project: Project,
    invocation: Invocation,
    editedFiles: ReadonlySet<string>,
  ): Promise<PytestLauncher> {
    const { step, directory } = invocation;
    const tool = await findTool(project, "pytest", { importsProject: true, step });
    // With this variable, coverage.py starts in every interpreter and writes data files into the project.
    delete process.env.COVERAGE_PROCESS_START;
    const server = await PythonProcess.start(project, tool, SERVER_SCRIPT, directory);
    return new PytestLauncher(project, invocation, editedFiles, tool, server);
  }

  private constructor(
    project: Project,
    invocation: Invocation,
    editedFiles: ReadonlySet<string>,
    tool: Tool,
    server: PythonProcess | undefined,
  ) {
    this.#project = project;
    this.#invocation = invocation;
    this.#editedFiles = editedFiles;
    this.#tool = tool;
    this.#server = server;
    this.#bytecode = new BytecodeCache(join(project.cache, "bytecode"), project.tree);
  }

  /** If `targets` is null, only reports pytest's settings. The generator ends only after the process has exited. */
  async *run(targets: string[] | null, signal?: AbortSignal): AsyncGenerator<PytestEvent> {
    if (signal?.aborted) return;
    const { tree, root, cache, backupDirectory } = this.#project;
    const stem = join(cache, randomUUID());
    const [jobFile, results, log] = [`${stem}.json`, `${stem}.jsonl`, `${stem}.log`];
    const cancellationFile = `${stem}.cancelled`;
    this.#bytecode.evictStaleEntries();
    const job = {
      tree,
      cache,
      backupDirectory,
      results,
      cancellationFile,
      targets: targets?.map((target) => resolve(root, target)) ?? null,
      editedFiles: [...this.#editedFiles],
      record: this.#server !== undefined,
      startTime: Date.now() / 1000,
    };
    writeFileSync(jobFile, JSON.stringify(job));

    const reader = new EventReader(results);
    const canceller = new Canceller(cancellationFile);
    signal?.addEventListener("abort", canceller.cancel);
    const exited = this.#launch(jobFile, log);
    let exit: ProcessExit | undefined;
    const cancelAndWait = (): Promise<unknown> => {
      if (!exit) canceller.cancel();
      return Promise.allSettled([exited]);
    };
    this.#cancelAndWait = cancelAndWait;
    try {
      while (!exit) {
        exit = await Promise.race([exited, sleep(POLL_MS, undefined)]);
        const events = reader.readEvents();
        for (const event of events) {
          canceller.handleEvent(event);
          if ("testPhase" in event && targets) this.#project.reportTestPhase(event.testPhase);
        }
        if (!exit) canceller.interruptIfDue();
        yield* events;
      }
      yield exit;
    } finally {
      // The consumer may stop iterating while tests are running.
      await cancelAndWait();
      this.#cancelAndWait = undefined;
      signal?.removeEventListener("abort", canceller.cancel);
      reader.close();
      for (const file of [jobFile, results, log, cancellationFile]) rmSync(file, { force: true });
    }
  }

  /**
   * Returns the qualified names of the functions that are identical in `before` and `after`, two latin1 texts of a
   * module.
   */
  async listUnchangedFunctions(before: string, after: string): Promise<string[]> {
    this.#server?.send({ compare: [before, after] });
    return (await this.#server?.receive<{ unchanged: string[] }>())?.unchanged ?? [];
  }

  /** Cancels the current run, if any, and waits for its teardown. */
  async stop(): Promise<void> {
    await this.#cancelAndWait?.();
    this.#server?.stop();
  }

  async #launch(jobFile: string, log: string): Promise<ProcessExit> {
    const launch: LaunchRequest = {
      args: ["-p", "afteredit_plugin", ...this.#invocation.args],
      importPaths: this.#invocation.importPaths,
      env: {
        ...createActivationEnv(this.#tool),
        AFTEREDIT_PYTEST_JOB: jobFile,
        PYTHONPYCACHEPREFIX: this.#bytecode.directory,
        HYPOTHESIS_STORAGE_DIRECTORY: join(this.#project.cache, "hypothesis"),
      },
      log,
    };
    if (!this.#server) return this.#spawn(launch);
    this.#server.send(launch);
    const { exitCode } = await this.#server.receive<{ exitCode: number }>();
    return { exitCode, output: readText(log) };
  }

  async #spawn({ args, importPaths, env }: LaunchRequest): Promise<ProcessExit> {
    const { python, program = "pytest" } = this.#tool;
    const { directory, isModule } = this.#invocation;
    const usesInterpreter = python !== undefined && (isModule || this.#tool.program === undefined);
    const command = usesInterpreter ? [python, "-m", "pytest"] : [program];
    const path = [...importPaths, process.env.PYTHONPATH, dirname(SERVER_SCRIPT)].filter(Boolean);
    const { exitCode, stdout, stderr } = await this.#project.exec([...command, ...args], {
      cwd: directory,
      env: { ...env, PYTHONPATH: path.join(delimiter) },
    });
    return { exitCode, output: stdout + stderr };
  }
}

/** Prepends the environment to PATH, so that tests that start `python` or a console script get the project's. */
function createActivationEnv({ environment, python }: Tool): Record<string, string> {
  if (environment === undefined || python === undefined) return {};
  return { PATH: [dirname(python), process.env.PATH].join(delimiter) };
}
