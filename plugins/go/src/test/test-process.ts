// Runs `go test` so that a cancellation does not end a test binary.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { ConcurrentTestPhases, type ExecResult, type Project, logDiscardedError } from "@afteredit/plugin";
import { TestProgress } from "./progress.ts";

const MAX_OUTPUT_LENGTH = 64 * 1024 * 1024;

export class TestProcessLauncher {
  readonly #project: Project;
  readonly #phases: ConcurrentTestPhases;

  constructor(project: Project) {
    this.#project = project;
    this.#phases = new ConcurrentTestPhases(project);
  }

  /**
   * When `signal` aborts, only the go command gets SIGINT. Until its first test binary starts, that terminates it. From
   * then on it stops scheduling packages and waits for the running binaries, to which it does not forward the signal.
   */
  async run(args: string[], env: Record<string, string>, signal: AbortSignal): Promise<ExecResult> {
    signal.throwIfAborted();
    // Windows has no such signal. `exec` lets the command finish.
    if (process.platform === "win32") return this.#project.exec(["go", ...args], { env, signal });
    const child = spawn("go", args, {
      cwd: this.#project.root,
      env: { ...this.#project.env, ...env },
      stdio: ["ignore", "pipe", "pipe"],
      detached: true,
    });
    const progress = new TestProgress(this.#phases);
    const output = { stdout: "", stderr: "" };
    const isOverLimit = (): boolean => output.stdout.length + output.stderr.length > MAX_OUTPUT_LENGTH;
    for (const name of ["stdout", "stderr"] as const) {
      child[name].setEncoding("utf8").on("data", (text: string) => {
        output[name] += text;
        if (isOverLimit()) killProcessGroup(child.pid);
      });
    }
    createInterface({ input: child.stdout }).on("line", (line) => progress.handleLine(line));
    const interrupt = (): void => void child.kill("SIGINT");
    signal.addEventListener("abort", interrupt);
    try {
      await once(child, "close");
    } finally {
      signal.removeEventListener("abort", interrupt);
      this.#phases.endRun();
    }
    // A terminated go command leaves its compilers running.
    if (child.signalCode === "SIGINT" && !progress.isBinaryRunning) killProcessGroup(child.pid);
    signal.throwIfAborted();
    if (isOverLimit()) throw new Error("go test printed more than 64 MB.");
    if (child.exitCode === null)
      throw new Error(`go test was killed by ${child.signalCode}: ${output.stderr}`);
    return { exitCode: child.exitCode, ...output };
  }
}

function killProcessGroup(pid: number | undefined): void {
  try {
    if (pid !== undefined) process.kill(-pid, "SIGKILL");
  } catch (error) {
    // All of its processes have exited.
    logDiscardedError(error);
  }
}
