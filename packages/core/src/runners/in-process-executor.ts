import { mkdirSync } from "node:fs";
import { basename, dirname, isAbsolute, join } from "node:path";
import {
  type Check,
  FileWatch,
  listAncestorDirectories,
  type Formatter,
  isInside,
  readDirectoryNames,
  type Project,
  type Runner,
} from "@afteredit/plugin";
import type { Environment } from "../model/hook-event.ts";
import { type GlobMatcher, createGlobMatcher } from "../system/globs.ts";
import { type CommandOptions, runProcess } from "../system/run-process.ts";
import {
  type CallListener,
  type GuardQuery,
  type RunnerExecutor,
  type RunnerSpec,
  createProblem,
  type RunnerRequest,
  type RunnerResponse,
  runsFixtures,
} from "./executor.ts";
import { FormattedTextCache } from "./formatted-text-cache.ts";
import { invokeRunner } from "./invoke-runner.ts";
import { killProcessTree } from "../system/kill-process-tree.ts";

// Bound at load time, because the tests that run in this process may install fake timers.
const getTimeMs = performance.now.bind(performance);

/** Wraps the `Project` that is passed to the check. `killSignal` aborts when the executor is killed. */
type ProjectAdapter = (project: Project, killSignal: AbortSignal) => Project;

/** Runs a check in this process, and detects when a config change has made its runner stale. */
export class InProcessExecutor implements RunnerExecutor {
  readonly #check: Check;
  readonly #spec: RunnerSpec;
  readonly #env: Environment;
  readonly #isGuarded: GuardQuery;
  readonly #isConfig: GlobMatcher;
  readonly #watch = new FileWatch({ byContent: true });
  /** For each directory that a request has involved, the names of its config files, joined by `/`. */
  readonly #configNamesByDirectory = new Map<string, string>();
  readonly #restartTriggerFiles = new Set<string>();
  readonly #killController = new AbortController();
  readonly #adaptProject: ProjectAdapter;
  readonly #formattedTextCache: FormattedTextCache | undefined;
  #runner: Runner | Formatter | undefined;
  #currentCall: { signal: AbortSignal; listener: CallListener } | undefined;
  #isRestartRequested = false;

  constructor(
    check: Check,
    spec: RunnerSpec,
    env: Environment,
    isGuarded: GuardQuery,
    adaptProject: ProjectAdapter = (project) => project,
  ) {
    this.#adaptProject = adaptProject;
    this.#check = check;
    this.#spec = spec;
    this.#env = env;
    this.#isGuarded = isGuarded;
    this.#isConfig = createGlobMatcher(check.config);
    // Only for an in-memory formatter: an external command may be upgraded between two calls and then format
    // differently.
    this.#formattedTextCache = check.resident ? new FormattedTextCache() : undefined;
  }

  get isAlive(): boolean {
    return !this.#killController.signal.aborted;
  }

  async call(request: RunnerRequest, signal: AbortSignal, listener: CallListener): Promise<RunnerResponse> {
    this.#currentCall = { signal, listener };
    const hasFixtures = runsFixtures(this.#check, request.method);
    // The first report also tells a worker that it must not exit at once when the server dies.
    if (hasFixtures) this.#reportTestPhase({ phase: "fixture" });
    try {
      if (this.#isStale(request)) return { isStale: true };
      const createProject = (): Project => {
        const adapted = this.#adaptProject(this.#createProject(), this.#killController.signal);
        return hasFixtures || runsFixtures(this.#check, "run") ? this.#shieldCommands(adapted) : adapted;
      };
      if (request.method === "version") return { version: await this.#check.version?.(createProject()) };
      if (request.method === "config-files")
        return { configFiles: this.#runner && this.#listImportedConfigFiles() };
      if (request.method === "run-prerequisite")
        return {
          execResult: await createProject().exec(request.command, {
            cwd: request.directory,
            env: request.env,
          }),
        };
      this.#runner ??= await this.#check.start(createProject());
      const response = await invokeRunner(
        this.#runner,
        request,
        signal,
        listener.onOutcome,
        this.#formattedTextCache,
      );
      return { ...response, needsRestart: this.#isRestartRequested };
    } catch (error) {
      // A runner may throw to end a cancelled call. That is not a crash, and the runner stays usable.
      return signal.aborted ? { needsRestart: this.#isRestartRequested } : { problem: createProblem(error) };
    } finally {
      if (hasFixtures) this.#reportTestPhase({ phase: "fixture" });
      this.#currentCall = undefined;
    }
  }

  async stop(): Promise<void> {
    await this.#runner?.stop?.();
  }

  kill(): Promise<void> {
    this.#killController.abort();
    killProcessTree(undefined, this.#spec.processTag);
    return Promise.resolve();
  }

  /** Returns `project` with an `exec` whose commands survive a cancellation, Ctrl-C and the death of this process. */
  #shieldCommands(project: Project): Project {
    const { exec: execUnshielded } = project;
    project.exec = async (command, { signal, ...rest } = {}) => {
      const options: CommandOptions = { ...rest, teardownTimeoutMs: this.#spec.timeoutMs };
      if (!signal) return execUnshielded(command, options);
      signal.throwIfAborted();
      const controller = new AbortController();
      const forwardAbort = (): void => {
        if (signal.reason !== this.#currentCall?.signal.reason) controller.abort(signal.reason);
      };
      signal.addEventListener("abort", forwardAbort);
      try {
        return await execUnshielded(command, { ...options, signal: controller.signal });
      } finally {
        signal.removeEventListener("abort", forwardAbort);
      }
    };
    return project;
  }

  readonly #reportTestPhase: Project["reportTestPhase"] = (phase) =>
    this.#currentCall?.listener.onTestPhase({ ...phase, timeMs: getTimeMs() });

  #listImportedConfigFiles(): { file: string }[] {
    return [...this.#restartTriggerFiles].flatMap((file) => (this.#isConfig(basename(file)) ? [] : { file }));
  }

  #isStale(request: RunnerRequest): boolean {
    const { worktreeRoot, root } = this.#spec;
    const files = getRequestFiles(request).filter(
      (file) => isAbsolute(file) && isInside(root, dirname(file)),
    );
    const directories = [root, ...new Set(files.map(dirname))].flatMap((directory) =>
      listAncestorDirectories(directory, worktreeRoot),
    );
    let isStale = this.#watch.poll().length > 0;
    // Formatting depends only on the file's ancestor directories. Skip the others: a branch switch sends thousands
    // of requests.
    const knownDirectories = request.method === "format" ? [] : this.#configNamesByDirectory.keys();
    for (const directory of new Set([...knownDirectories, ...directories])) {
      const names = readDirectoryNames(directory).filter((name) => this.#isConfig(name));
      isStale ||= (this.#configNamesByDirectory.get(directory) ?? names.join("/")) !== names.join("/");
      this.#configNamesByDirectory.set(directory, names.join("/"));
      for (const name of names) this.#watch.track(join(directory, name));
    }
    return isStale;
  }

  #createProject(): Project {
    const { worktreeRoot, root, cache, backupDirectory, steps } = this.#spec;
    for (const directory of [cache, backupDirectory]) mkdirSync(directory, { recursive: true, mode: 0o700 });
    return {
      tree: worktreeRoot,
      root,
      cache,
      backupDirectory,
      steps,
      env: this.#env,
      exec: (command, options = {}) =>
        runProcess(command, {
          cwd: root,
          ...options,
          env: { ...this.#env, ...options.env },
          signal: options.signal ?? this.#killController.signal,
        }),
      isGuarded: (file) => this.#isGuarded(worktreeRoot, file),
      restartOn: (paths) => {
        for (const path of paths) {
          this.#watch.track(path);
          this.#restartTriggerFiles.add(path);
        }
      },
      retire: () => {
        this.#isRestartRequested = true;
      },
      reportTestPhase: this.#reportTestPhase,
    };
  }
}

function getRequestFiles(request: RunnerRequest): string[] {
  if (request.method === "format" || request.method === "lint-text") return [request.file];
  if (request.method === "select") return request.changes.map(({ file }) => file);
  return request.method === "run" ? request.targets : [];
}
