import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import type { Project } from "../api/project.ts";
import { logFallback } from "../debug/debug-log.ts";
import type { Tool } from "./environment.ts";

/** The first message that a script prints. */
interface HandshakeMessage {
  /** The interpreter cannot import the tool. */
  missing?: boolean;
  /** This platform cannot keep the tool loaded. */
  unsupported?: boolean;
  /** The files and directories whose change makes the loaded code stale. */
  watch?: string[];
}

const MESSAGE_PREFIX = "afteredit:";
const MAX_ERROR_OUTPUT_LENGTH = 1500;

/**
 * A Python process that keeps a tool loaded. It reads JSON lines, and prints JSON lines with the prefix
 * `afteredit:`.
 */
export class PythonProcess {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #lines: AsyncIterator<string, undefined>;
  readonly #closed: Promise<unknown>;
  #errorOutput = "";

  /**
   * Starts `script` in `directory`. Only for resident checks. Returns undefined if the tool must be run as a plain
   * command.
   */
  static async start(
    project: Project,
    tool: Tool,
    script: string,
    directory = project.root,
  ): Promise<PythonProcess | undefined> {
    if (tool.python === undefined) {
      logFallback(`No interpreter was found for ${script}, so the tool runs as a plain command.`);
      return undefined;
    }
    const pythonProcess = new PythonProcess(tool.python, script, directory);
    const { missing, unsupported, watch = [] } = await pythonProcess.receive<HandshakeMessage>();
    if (missing) throw tool.missingError;
    project.restartOn(watch);
    if (unsupported) logFallback(`This platform cannot run ${script}, so the tool runs as a plain command.`);
    return unsupported ? undefined : pythonProcess;
  }

  private constructor(python: string, script: string, directory: string) {
    this.#child = spawn(python, [script], { cwd: directory });
    const appendErrorOutput = (text: unknown): void => {
      this.#errorOutput = (this.#errorOutput + String(text)).slice(-MAX_ERROR_OUTPUT_LENGTH);
    };
    this.#child.on("error", appendErrorOutput).stderr.on("data", appendErrorOutput);
    this.#child.stdin.on("error", appendErrorOutput);
    this.#closed = new Promise((resolve) => this.#child.on("close", resolve));
    this.#lines = createInterface(this.#child.stdout)[Symbol.asyncIterator]();
  }

  send(message: unknown): void {
    this.#child.stdin.write(`${JSON.stringify(message)}\n`);
  }

  async receive<Message>(): Promise<Message> {
    for (;;) {
      const { value } = await this.#lines.next();
      if (value === undefined) break;
      // Site initialization code, such as `sitecustomize`, may also print to stdout.
      const start = value.indexOf(MESSAGE_PREFIX);
      if (start >= 0) return JSON.parse(value.slice(start + MESSAGE_PREFIX.length)) as Message;
    }
    const code = String(await this.#closed);
    throw new Error(`${this.#child.spawnfile} exited with code ${code}.\n${this.#errorOutput}`.trim());
  }

  stop(): void {
    this.#child.stdin.end();
  }
}
