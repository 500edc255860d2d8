// Runs git with `spawn` directly, because execa's setup takes longer than most of these commands.
import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";
import { logDiscardedError } from "@afteredit/plugin";
import type { Environment } from "../model/hook-event.ts";
import { tryOrUndefined } from "./try-or-undefined.ts";

export interface GitOptions {
  input?: string | Buffer;
  /** Replaces the environment of this process. */
  env?: Environment;
  timeoutMs?: number;
  maxOutputBytes?: number;
  /** The command may write, run hooks or use the network. It cannot prompt, and a timeout also kills its hooks. */
  isMutating?: boolean;
}

export interface GitResult {
  stdout: Buffer;
  stderr: string;
  /** Set unless git exited with 0: for example `exit code 1`, or the reason why git did not start. */
  failure?: string;
  /** The option whose limit ended git. */
  exceededLimit?: "timeoutMs" | "maxOutputBytes";
}

// The time between SIGTERM and SIGKILL, in which git can remove its lock files.
const TERMINATION_GRACE_MS = 2000;
const DRAIN_TIMEOUT_MS = 200;
// Inside a git hook these variables refer to one repository, and would be wrong for its submodules.
const NO_REPOSITORY = { GIT_DIR: undefined, GIT_WORK_TREE: undefined, GIT_INDEX_FILE: undefined };
const NO_PROMPTS = {
  GIT_TERMINAL_PROMPT: "0",
  GIT_ASKPASS: "",
  SSH_ASKPASS_REQUIRE: "never",
  GCM_INTERACTIVE: "never",
};

/** Returns git's stdout. Throws if git fails. */
export async function runGit(cwd: string, args: string[], options?: GitOptions): Promise<string> {
  return (await runGitBinary(cwd, args, options)).toString();
}

export async function runGitBinary(cwd: string, args: string[], options?: GitOptions): Promise<Buffer> {
  const result = await tryRunGit(cwd, args, options);
  assertSuccess(args, result);
  return result.stdout;
}

/** Like `runGit`, but reports a failure in the result. */
export async function tryRunGit(cwd: string, args: string[], options: GitOptions = {}): Promise<GitResult> {
  const { timeoutMs, maxOutputBytes = Infinity, isMutating } = options;
  const { child, exit } = spawnGit(cwd, args, options);
  const timers: NodeJS.Timeout[] = [];
  let exceededLimit: GitResult["exceededLimit"];
  const killGit = (signal: NodeJS.Signals): void => {
    const { pid } = child;
    if (!isMutating || process.platform === "win32") child.kill(signal);
    else if (pid !== undefined) tryOrUndefined(() => process.kill(-pid, signal));
  };
  const terminateGit = (limit: GitResult["exceededLimit"]): void => {
    if (exceededLimit !== undefined) return;
    exceededLimit = limit;
    killGit("SIGTERM");
    timers.push(setTimeout(killGit, TERMINATION_GRACE_MS, "SIGKILL"));
  };
  if (timeoutMs !== undefined) timers.push(setTimeout(terminateGit, timeoutMs, "timeoutMs"));

  const chunks: Buffer[] = [];
  let outputByteCount = 0;
  child.stdout.on("data", (chunk: Buffer) => {
    if ((outputByteCount += chunk.length) > maxOutputBytes) terminateGit("maxOutputBytes");
    else chunks.push(chunk);
  });
  // A background process of a hook or filter may keep the pipes open.
  child.once("exit", () => {
    const closePipes = (): void => [child.stdout, child.stderr].forEach((pipe) => pipe.destroy());
    if (isMutating || exceededLimit)
      timers.push(setTimeout(() => setImmediate(closePipes), DRAIN_TIMEOUT_MS));
  });
  const { stderr, failure } = await exit;
  timers.forEach(clearTimeout);
  if (exceededLimit && failure !== undefined) killGit("SIGKILL");
  // Output can exceed its limit even if git exits with 0.
  const outputFailure =
    outputByteCount > maxOutputBytes ? `output exceeds ${maxOutputBytes} bytes` : undefined;
  const cause = outputFailure ?? failure;
  return {
    stdout: Buffer.concat(chunks),
    stderr,
    ...(cause !== undefined && { failure: cause, exceededLimit }),
  };
}

/** Runs a read-only command and blocks the event loop. Returns undefined if git fails. */
export function tryRunGitSync(
  cwd: string,
  args: string[],
  { timeoutMs, maxOutputBytes }: Required<Pick<GitOptions, "timeoutMs" | "maxOutputBytes">>,
): Buffer | undefined {
  const env = { ...process.env, ...NO_REPOSITORY };
  const options = { cwd, env, timeout: timeoutMs, maxBuffer: maxOutputBytes, windowsHide: true };
  const { status, stdout } = spawnSync("git", ["--no-optional-locks", ...args], options);
  return status === 0 ? stdout : undefined;
}

export function splitNulFields(output: string): string[] {
  return output.split("\0").slice(0, -1);
}

/**
 * Yields the NUL-separated output fields in batches, so that the listing of a large work tree is never entirely in
 * memory.
 */
export async function* streamGitFields(cwd: string, args: string[]): AsyncGenerator<string[]> {
  const { child, exit } = spawnGit(cwd, args, {});
  let rest: Buffer = Buffer.alloc(0);
  for await (const chunk of child.stdout as AsyncIterable<Buffer>) {
    const bytes = Buffer.concat([rest, chunk]);
    const end = bytes.lastIndexOf(0) + 1;
    rest = bytes.subarray(end);
    yield splitNulFields(bytes.toString("utf8", 0, end));
  }
  assertSuccess(args, await exit);
}

type GitExit = Pick<GitResult, "stderr" | "failure">;

function spawnGit(
  cwd: string,
  args: string[],
  { input, env = process.env, isMutating = false }: GitOptions,
): { child: ChildProcessWithoutNullStreams; exit: Promise<GitExit> } {
  const child = spawn("git", isMutating ? args : ["--no-optional-locks", ...args], {
    cwd,
    env: { ...env, ...NO_REPOSITORY, ...(isMutating && NO_PROMPTS) },
    // In a new session git has no terminal to prompt on, and its hooks are killed with its process group.
    detached: isMutating && process.platform !== "win32",
    windowsHide: true,
  });
  let stderr = "";
  const exit = new Promise<GitExit>((resolve) => {
    child.on("error", ({ message }) => resolve({ stderr, failure: message }));
    child.on("close", (code, signal) =>
      resolve(
        code === 0 ? { stderr } : { stderr, failure: signal ? `signal ${signal}` : `exit code ${code}` },
      ),
    );
  });
  child.stderr.setEncoding("utf8").on("data", (text: string) => (stderr += text));
  child.stdin.on("error", logDiscardedError).end(input);
  return { child, exit };
}

function assertSuccess([subcommand = ""]: string[], { stderr, failure }: GitExit): void {
  if (failure !== undefined) throw new Error(`git ${subcommand} failed: ${stderr || failure}`);
}
