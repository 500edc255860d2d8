import { type ChildProcess, fork } from "node:child_process";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { type Outcome, logDiscardedError } from "@afteredit/plugin";
import type { Environment } from "../model/hook-event.ts";
import type { Problem } from "../model/problem.ts";
import { tryOrUndefined } from "../system/try-or-undefined.ts";
import type {
  CallListener,
  RunnerExecutor,
  RunnerSpec,
  RunnerRequest,
  RunnerResponse,
  TimedTestPhase,
} from "./executor.ts";
import { killProcessTree } from "../system/kill-process-tree.ts";
import { deferReaping } from "../system/reaper.ts";

export type MessageToWorker = { request: RunnerRequest } | { abort: true } | { stop: true };
export type MessageFromWorker =
  { outcome: Outcome } | { testPhase: TimedTestPhase } | { response: RunnerResponse; memory: number };

/** Starts a worker and returns the connection to it. */
export type WorkerTransport = (listeners: {
  onMessage: (message: MessageFromWorker) => void;
  onOutput: (text: string) => void;
}) => {
  child: ChildProcess;
  spec: RunnerSpec;
  send: (message: MessageToWorker) => void;
  kill: () => void;
  /** Creates the problem to report if the worker exits before it responds. */
  createExitProblem: (exitDescription: string, output: string) => Problem;
};

export const MAX_OUTPUT_TAIL_CHARACTERS = 1500;
/** The worker's blocking pipe for test phases. The IPC channel buffers writes, which a synchronous loop would hold back. */
export const TEST_PHASE_FD = 4;

export function createForkTransport(entry: string, spec: RunnerSpec, env: Environment): WorkerTransport {
  return ({ onMessage, onOutput }) => {
    const child = fork(entry, [JSON.stringify(spec)], {
      cwd: spec.root,
      env,
      execArgv: [],
      // Ctrl-C signals the whole foreground process group, and would end a test before its teardown.
      detached: process.platform !== "win32",
      // The server has no console, so each worker would open a window. `fork` passes this on, though its types omit it.
      ...{ windowsHide: true },
      stdio: ["ignore", "ignore", "pipe", "ipc", "pipe"],
    });
    const phasePipe = getPhasePipe(child);
    if (phasePipe)
      createInterface({ input: phasePipe })
        .on("error", logDiscardedError)
        .on("line", (line) => {
          const testPhase = tryOrUndefined(() => JSON.parse(line) as TimedTestPhase);
          if (testPhase) onMessage({ testPhase });
        });
    child.stderr?.setEncoding("utf8").on("data", onOutput);
    child.on("message", (message: { afteredit?: MessageFromWorker } | null) => {
      // The tool or the user's config may use the channel too.
      if (message?.afteredit) onMessage(message.afteredit);
    });
    return {
      child,
      spec,
      // A failed send means that the process is exiting, which the `exit` handler reports.
      send: (message) => {
        if (child.connected) child.send(message, () => undefined);
      },
      kill: () => killProcessTree(child.pid, spec.processTag),
      createExitProblem: (exitDescription, output) => ({
        reason: "crashed",
        message:
          `The worker process of check "${spec.check}" ${exitDescription} before it responded.\n${output}`.trim(),
      }),
    };
  };
}

function getPhasePipe({ stdio }: Partial<ChildProcess>): Readable | undefined {
  // `stdio` is unset if the spawn failed for lack of file descriptors.
  return stdio?.[TEST_PHASE_FD] as Readable | undefined;
}

/** The server's side of a worker process. */
export class WorkerExecutor implements RunnerExecutor {
  memoryBytes = 0;
  readonly #connection: ReturnType<WorkerTransport>;
  readonly #exited: Promise<void>;
  #exitDescription: string | undefined;
  #lastOutput = "";
  #listener: ((message: MessageFromWorker) => void) | undefined;

  constructor(connect: WorkerTransport) {
    this.#connection = connect({
      onMessage: (message) => this.#listener?.(message),
      onOutput: (text) => (this.#lastOutput = (this.#lastOutput + text).slice(-MAX_OUTPUT_TAIL_CHARACTERS)),
    });
    const { child, spec, createExitProblem } = this.#connection;
    // An orphaned worker finishes its teardown and then exits by itself.
    child.once("exit", deferReaping(child.pid, spec.timeoutMs));
    this.#exited = new Promise((resolve) => {
      const handleExit = (exitDescription: string): void => {
        this.#exitDescription ??= exitDescription;
        killProcessTree(undefined, spec.processTag);
        const reportExit = (): void => {
          for (const stream of [child.stdin, child.stdout, child.stderr, getPhasePipe(child)])
            stream?.destroy();
          this.#listener?.({
            response: { problem: createExitProblem(exitDescription, this.#lastOutput) },
            memory: 0,
          });
          resolve();
        };
        // Wait for the remaining stderr output, since the pipe may never close. `setImmediate` lets it be read
        // even if the timer is overdue.
        setTimeout(() => setImmediate(reportExit), 50);
      };
      child.on("error", (error) => handleExit(`failed (${error.message})`));
      child.on("exit", (code, signal) =>
        handleExit(signal ? `got ${signal}` : `exited with code ${code ?? 0}`),
      );
    });
  }

  get pid(): number | undefined {
    return this.#connection.child.pid;
  }

  get isAlive(): boolean {
    return this.#exitDescription === undefined;
  }

  call(request: RunnerRequest, signal: AbortSignal, listener: CallListener): Promise<RunnerResponse> {
    const abort = (): void => this.#connection.send({ abort: true });
    signal.addEventListener("abort", abort);
    this.#lastOutput = "";
    let phaseCount = 0;
    return new Promise((resolve) => {
      this.#listener = (message) => {
        if ("outcome" in message) return listener.onOutcome(message.outcome);
        if ("testPhase" in message) {
          // A call starts in the fixture phase, so its leading report of that phase is only for the orphan watchdog.
          if (phaseCount++ > 0 || message.testPhase.phase === "body") listener.onTestPhase(message.testPhase);
          return;
        }
        this.#listener = undefined;
        this.memoryBytes = message.memory;
        signal.removeEventListener("abort", abort);
        resolve(message.response);
      };
      this.#connection.send({ request });
    });
  }

  async stop(): Promise<void> {
    this.#connection.send({ stop: true });
    await this.#exited;
  }

  async kill(): Promise<void> {
    if (this.isAlive) this.#connection.kill();
    await this.#exited;
  }
}
