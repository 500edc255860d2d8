// Runs commands in a container through a `prefix`. The container only needs `sh`.
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { type ExecResult, Unverified, logDiscardedError } from "@afteredit/plugin";
import type { Environment } from "../../model/hook-event.ts";
import { type CommandOptions, runProcess } from "../../system/run-process.ts";
import { getPrefixArgs, PathMap } from "../../config/path-map.ts";
import type { Prefix } from "../../config/schemas/prefix.ts";

/**
 * The exit codes of a prefix are indistinguishable from the tool's, so only the exit code that this script prints
 * is trusted. The process tag is read from stdin to verify that stdin is forwarded: a formatter without input
 * would return an empty file.
 */
const LAUNCHER_SCRIPT = `IFS= read -r tag || { echo "stdin does not get through: docker exec needs -i." >&2; exit 1; }
cd "$1" || exit 1; shift
while [ "$1" != -- ]; do export "$1"; shift; done; shift
command -v "$1" >/dev/null || { echo "$tag missing" >&2; exit 1; }
printf %s "$tag"; printf %s "$tag" >&2
(export AFTEREDIT_INSIDE="$tag"; exec "$@")
echo "$tag $?" >&2`;

// Two passes, because a process may fork during the first.
const KILL_SCRIPT = `for _ in 1 2; do for p in /proc/[0-9]*; do
grep -qs "AFTEREDIT_INSIDE=$1" "$p/environ" && kill -9 "\${p#/proc/}"; done; done`;
const KILL_TIMEOUT_MS = 30_000;

/** Runs commands in one container on behalf of one project. */
export class ContainerClient {
  readonly paths: PathMap;
  readonly prefix: Prefix;
  readonly worktreeRoot: string;
  /** The caller's environment. It is passed to the prefix command, not into the container. */
  readonly env: Environment;

  constructor(prefix: Prefix, worktreeRoot: string, env: Environment) {
    this.paths = new PathMap(worktreeRoot, prefix);
    this.prefix = prefix;
    this.worktreeRoot = worktreeRoot;
    this.env = env;
  }

  /** Returns the complete command line. The first line on its stdin must be a process tag. */
  buildCommandLine(command: string[], cwd: string, variables: Record<string, string>): string[] {
    const assignments = Object.entries(variables).map(([name, value]) => `${name}=${value}`);
    const launcherArgs = [cwd, ...assignments, "--", ...command].map((arg) =>
      this.paths.toContainerText(arg),
    );
    return [
      ...getPrefixArgs(this.prefix, this.paths, cwd),
      "sh",
      "-c",
      LAUNCHER_SCRIPT,
      "afteredit",
      ...launcherArgs,
    ];
  }

  /** Does not translate paths in the output. */
  async exec(command: string[], options: CommandOptions & { cwd: string }): Promise<ExecResult> {
    const { cwd, env = {}, input = "", encoding, signal, teardownTimeoutMs } = options;
    const processTag = randomUUID();
    const taggedInput = Promise.resolve(input).then((text) => `${processTag}\n${text}`);
    const killProcesses = (): void => this.killProcesses(processTag);
    signal?.addEventListener("abort", killProcesses);
    try {
      const execOptions = {
        cwd: this.worktreeRoot,
        env: this.env,
        input: taggedInput,
        encoding,
        signal,
        teardownTimeoutMs,
      };
      const { stdout, stderr } = await runProcess(this.buildCommandLine(command, cwd, env), execOptions);
      // The tag may occur more than twice, if the tool prints its environment.
      const [, ...stderrParts] = stderr.split(processTag);
      const trailer = stderrParts.pop() ?? "";
      const exitCode = /^ (\d+)\n/.exec(trailer)?.[1];
      if (stderrParts.length === 0 || exitCode === undefined || !stdout.includes(processTag))
        throw this.createLaunchError(command[0] ?? "", processTag, stderr || stdout);
      return {
        exitCode: Number(exitCode),
        stdout: stdout.slice(stdout.indexOf(processTag) + processTag.length),
        stderr: stderrParts.join(processTag),
      };
    } finally {
      signal?.removeEventListener("abort", killProcesses);
    }
  }

  /** Creates the error for a launch that did not run `program` to completion. */
  createLaunchError(
    program: string,
    processTag: string,
    output: string,
    installHint = "Install it there.",
  ): Unverified {
    const prefix = `the prefix "${this.prefix.run.join(" ")}"`;
    if (output.includes(`${processTag} missing`))
      return new Unverified("tool-missing", `${program} is not on PATH behind ${prefix}. ${installHint}`);
    const outputTail = output.replaceAll(processTag, "").slice(-1000);
    return new Unverified(
      "crashed",
      `No result was received through ${prefix}. Is the container running?\n${outputTail}`.trim(),
    );
  }

  /**
   * Kills every process in the container that has `processTag`. Killing `docker exec` itself leaves its command
   * running.
   */
  killProcesses(processTag: string): void {
    const [program = "", ...args] = getPrefixArgs(this.prefix, this.paths, this.worktreeRoot).concat(
      "sh",
      "-c",
      KILL_SCRIPT,
      "afteredit",
      processTag,
    );
    const options = {
      cwd: this.worktreeRoot,
      env: { ...this.env, AFTEREDIT_RUNNER: "" },
      detached: true,
      windowsHide: true,
    };
    const child = spawn(program, args, { ...options, stdio: "ignore" }).on("error", logDiscardedError);
    child.unref();
    setTimeout(() => child.kill("SIGKILL"), KILL_TIMEOUT_MS).unref();
  }
}
