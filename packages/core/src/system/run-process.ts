import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import type { Readable } from "node:stream";
import { type ExecOptions, type ExecResult, Unverified, logDiscardedError } from "@afteredit/plugin";
import type { Environment } from "../model/hook-event.ts";
import { listProgramCandidates } from "./windows.ts";
import { killProcessTree } from "./kill-process-tree.ts";
import { deferReaping } from "./reaper.ts";

/** Identifies the processes of one command, so that its orphans can be killed. */
export const PROCESS_TAG_VARIABLE = "AFTEREDIT_COMMAND";

const MAX_OUTPUT_BYTES = 64 * 1024 * 1024;
const DRAIN_TIMEOUT_MS = 50;

export interface CommandOptions extends ExecOptions {
  /**
   * Set for a command that may run teardown code. The command gets no signals from the terminal, and has this long
   * to exit if this process dies.
   */
  teardownTimeoutMs?: number;
}

export async function runProcess(
  [program = "", ...args]: string[],
  {
    cwd,
    env,
    input = "",
    encoding = "utf8",
    install,
    signal,
    teardownTimeoutMs,
  }: Omit<CommandOptions, "env"> & { env: Environment },
): Promise<ExecResult> {
  // Imported on first use: most workers never run a command, and loading execa would slow their start.
  const { execa } = await import("execa");
  signal?.throwIfAborted();
  const processTag = randomUUID();
  const child = execa(program, args, {
    cwd,
    env: { ...env, [PROCESS_TAG_VARIABLE]: processTag },
    extendEnv: false,
    reject: false,
    buffer: false,
    detached: teardownTimeoutMs !== undefined && process.platform !== "win32",
  });
  if (teardownTimeoutMs !== undefined) child.once("exit", deferReaping(child.pid, teardownTimeoutMs));
  void Promise.resolve(input).then(
    (text) => child.stdin.end(text, encoding),
    (error: unknown) => {
      logDiscardedError(error);
      return child.kill("SIGKILL");
    },
  );
  const killProcesses = (): void =>
    killProcessTree(child.exitCode === null ? child.pid : undefined, processTag);
  signal?.addEventListener("abort", killProcesses);

  let outputByteCount = 0;
  const collectChunks = (stream: Readable): Buffer[] => {
    const chunks: Buffer[] = [];
    stream.on("data", (chunk: Buffer) => {
      if ((outputByteCount += chunk.length) <= MAX_OUTPUT_BYTES) return void chunks.push(chunk);
      stream.destroy();
      killProcesses();
    });
    // A daemon that the command leaves running, such as a build server, may keep the pipe open after the exit.
    child.once("exit", () =>
      setTimeout(() => setImmediate(() => stream.destroy()), DRAIN_TIMEOUT_MS).unref(),
    );
    return chunks;
  };
  const [stdout, stderr] = [collectChunks(child.stdout), collectChunks(child.stderr)];
  const { code, exitCode, shortMessage = program } = await child;
  signal?.removeEventListener("abort", killProcesses);
  if (outputByteCount > MAX_OUTPUT_BYTES) throw new Error(`${program} printed more than 64 MB.`);

  const output = {
    stdout: Buffer.concat(stdout).toString(encoding),
    stderr: Buffer.concat(stderr).toString(),
  };
  const installHint = install === undefined ? "Install it." : `Run: ${install}`;
  // On Windows an unknown command is passed to cmd.exe, whose exit code 1 would be mistaken for the tool's.
  const isUnknownCommand =
    process.platform === "win32" &&
    exitCode === 1 &&
    !listProgramCandidates(program, cwd ?? ".", env).some(existsSync);
  if (code === "ENOENT" || isUnknownCommand)
    throw new Unverified("tool-missing", `${program} is not on PATH. ${installHint}`);
  if (exitCode === undefined) throw new Error(`${shortMessage}\n${output.stderr}`);
  return { exitCode, ...output };
}
