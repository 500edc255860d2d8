import { mkdirSync, writeFileSync } from "node:fs";
import { basename, isAbsolute, join } from "node:path";
import { type ExecOptions, type ExecResult, isInside, logFallback, type Project } from "@afteredit/plugin";
import type { EnabledCheck } from "../../config/resolved-config.ts";
import {
  type CallListener,
  type GuardQuery,
  type RunnerExecutor,
  type RunnerSpec,
  createProblem,
  type RunnerRequest,
  type RunnerResponse,
} from "../executor.ts";
import { InProcessExecutor } from "../in-process-executor.ts";
import type { ContainerClient } from "./container-client.ts";
import { verifyMount } from "./verify-mount.ts";
import { createContainerTransport } from "./container-transport.ts";
import { WorkerExecutor } from "../worker-executor.ts";

/**
 * Runs a check through a `prefix`. A check that only runs commands stays in this process and forwards them, so the
 * container needs no Node.js. A check that loads its tool as a library, or shares files with it, runs in a worker
 * inside the container.
 */
export class ContainerExecutor implements RunnerExecutor {
  readonly #containerClient: ContainerClient;
  readonly #spec: RunnerSpec;
  readonly #startContainerWorker: () => RunnerExecutor;
  #executor: RunnerExecutor;
  #hasAccessedCache = false;

  constructor(
    { check, plugin }: EnabledCheck,
    containerClient: ContainerClient,
    spec: RunnerSpec,
    workerEntry: string,
    isGuarded: GuardQuery,
  ) {
    const variables = check.env?.({ tree: spec.worktreeRoot, root: spec.root }) ?? {};
    this.#containerClient = containerClient;
    this.#spec = spec;
    this.#startContainerWorker = () =>
      new WorkerExecutor(createContainerTransport(containerClient, workerEntry, spec, variables));
    if (check.resident || containerClient.prefix.node !== undefined) {
      this.#executor = this.#startContainerWorker();
      return;
    }
    const env = { ...variables, PATH: createStubDirectory(spec.cache, plugin.name) };
    this.#executor = new InProcessExecutor(check, spec, env, isGuarded, (project, killSignal) =>
      this.#restrictProject(project, (command, options = {}) =>
        this.#execInContainer(
          command,
          {
            ...options,
            signal: AbortSignal.any([killSignal, options.signal ?? killSignal]),
            env: { ...variables, ...options.env },
          },
          check.kind,
        ),
      ),
    );
  }

  get pid(): number | undefined {
    return this.#executor.pid;
  }

  get memoryBytes(): number | undefined {
    return this.#executor.memoryBytes;
  }

  get isAlive(): boolean {
    return this.#executor.isAlive;
  }

  async call(request: RunnerRequest, signal: AbortSignal, listener: CallListener): Promise<RunnerResponse> {
    const mountVerification =
      request.method === "select"
        ? verifyMount(this.#containerClient, this.#spec.root, request.changes, signal).catch(createProblem)
        : undefined;
    const response = await this.#sendRequest(request, signal, listener, mountVerification);
    const problem = await mountVerification;
    // If the worker died, the mount verification fails too, and the worker's problem is the more accurate one.
    return problem && !response.problem && !signal.aborted ? { problem } : response;
  }

  stop(): Promise<void> {
    return this.#executor.stop();
  }

  kill(): Promise<void> {
    return this.#executor.kill();
  }

  async #sendRequest(
    request: RunnerRequest,
    signal: AbortSignal,
    listener: CallListener,
    mountVerification: Promise<unknown> | undefined,
  ): Promise<RunnerResponse> {
    const executor = this.#executor;
    const needsContainerWorker = (): boolean =>
      this.#hasAccessedCache && executor instanceof InProcessExecutor;
    const response = await executor.call(request, signal, {
      ...listener,
      onOutcome: (outcome) => needsContainerWorker() || listener.onOutcome(outcome),
    });
    if (!needsContainerWorker()) return response;
    // Killing the executor kills every process with its tag, including the mount verification.
    await mountVerification;
    if (!executor.isAlive) return response;
    if (signal.aborted) return { needsRestart: true };
    logFallback(
      `${this.#spec.check} accessed its cache directory, so it is restarted in a worker inside the container.`,
    );
    await executor.kill();
    try {
      this.#executor = this.#startContainerWorker();
    } catch (error) {
      return { problem: createProblem(error) };
    }
    return this.#executor.call(request, signal, listener);
  }

  #restrictProject(project: Project, exec: Project["exec"]): Project {
    const rejectAccess = (): never => {
      this.#hasAccessedCache = true;
      throw new Error("project.cache and project.backupDirectory are not accessible through a prefix.");
    };
    return Object.defineProperties(
      { ...project, exec },
      { cache: { get: rejectAccess }, backupDirectory: { get: rejectAccess } },
    );
  }

  async #execInContainer(
    [program = "", ...args]: string[],
    options: ExecOptions,
    kind: string,
  ): Promise<ExecResult> {
    const { paths } = this.#containerClient;
    // Resolve a program from this machine by name in the container, unless it is inside the work tree.
    const name =
      isAbsolute(program) && !isInside(this.#spec.worktreeRoot, program) ? basename(program) : program;
    const result = await this.#containerClient.exec([name, ...args], {
      ...options,
      cwd: options.cwd ?? this.#spec.root,
    });
    const isStdoutSourceCode = kind === "format" && options.input !== undefined;
    return {
      exitCode: result.exitCode,
      stdout: isStdoutSourceCode ? result.stdout : paths.toLocalText(result.stdout),
      stderr: paths.toLocalText(result.stderr),
    };
  }
}

/**
 * Returns a directory for PATH that contains only an empty stub named `name`, so that a plugin finds its tool but
 * can run nothing on this machine.
 */
function createStubDirectory(cache: string, name: string): string {
  const directory = join(cache, "stand-ins");
  mkdirSync(directory, { recursive: true, mode: 0o700 });
  for (const extension of ["", ".exe"]) writeFileSync(join(directory, basename(name) + extension), "");
  return directory;
}
