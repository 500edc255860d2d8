import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { dirname } from "node:path";
import { createInterface } from "node:readline";
import { type ConcurrentTestPhases, type ExecResult, logDiscardedError } from "@afteredit/plugin";
import type { BuildUnit } from "../build/build-unit.ts";
import { TEST_ENV } from "./commands.ts";
import { isTeamCityMessage, parseTestEvent, PLATFORM_REPORTER_ENV, type TestEvent } from "./progress.ts";

const DRAIN_MS = 50;
const KEPT_OUTPUT_LENGTH = 8000;

/** A process that runs the tests of one assembly. */
export class TestProcess {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #result: Promise<ExecResult>;
  readonly #framework: string;
  #phases: ConcurrentTestPhases | undefined;

  /** `args` are those of `dotnet exec`, or start with an executable. */
  constructor({ dotnetPath, assembly, framework, tests }: BuildUnit, args: string[]) {
    const [program = "", ...programArgs] = args[0]?.endsWith(".exe") ? args : [dotnetPath, "exec", ...args];
    const isPlatformRun = tests.isPlatformRunner && args[0] === assembly;
    const child = (this.#child = spawn(program, programArgs, {
      cwd: dirname(assembly),
      env: { ...process.env, ...TEST_ENV, ...(isPlatformRun && PLATFORM_REPORTER_ENV), ...tests.environment },
      detached: process.platform !== "win32",
      windowsHide: true,
    }));
    this.#framework = framework;
    const output = { stdout: "", stderr: "" };
    for (const name of ["stdout", "stderr"] as const) {
      createInterface({ input: child[name] }).on("line", (line) => {
        const event = parseTestEvent(line);
        if (event) this.#reportEvent(event);
        else if (line !== "" && !isTeamCityMessage(line))
          output[name] = truncateMiddle(`${output[name]}${line}\n`);
      });
    }
    child.stdin.on("error", logDiscardedError);
    this.#result = new Promise((resolve) => {
      // A stack overflow, for example, terminates the process with a signal.
      const finish = (): void => resolve({ exitCode: child.exitCode ?? 134, ...output });
      child.on("error", (error) => {
        output.stderr += error.message;
        finish();
      });
      // A process that a test leaves running may hold the pipes open.
      child.on("close", finish).on("exit", () => setTimeout(() => setImmediate(finish), DRAIN_MS));
    });
  }

  get isRunning(): boolean {
    return this.#child.exitCode === null && this.#child.signalCode === null;
  }

  /** Sends `input`, and reports the tests to `phases` until the process exits. */
  async waitForExit(phases: ConcurrentTestPhases, input = ""): Promise<ExecResult> {
    this.#phases = phases;
    this.#child.stdin.end(input);
    const result = await this.#result;
    this.#phases = undefined;
    phases.endRun();
    return result;
  }

  /** Only for a host that has not started the project's tests. */
  kill(): void {
    this.#child.kill("SIGKILL");
  }

  #reportEvent({ name, isStart }: TestEvent): void {
    const id = `${name} (${this.#framework})`;
    if (isStart) this.#phases?.startTest(id);
    else this.#phases?.endTest(id);
  }
}

function truncateMiddle(text: string): string {
  const halfLength = KEPT_OUTPUT_LENGTH / 2;
  return text.length > KEPT_OUTPUT_LENGTH ? text.slice(0, halfLength) + text.slice(-halfLength) : text;
}
