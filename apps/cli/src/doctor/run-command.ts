import { type Environment, runProcess, getErrorMessage } from "@afteredit/core";
import { type ExecResult, Unverified } from "@afteredit/plugin";

const TIMEOUT_SECONDS = 60;

/** Runs a host's client or one of its hooks. After `TIMEOUT_SECONDS`, kills the process and its descendants. */
export async function runCommand(
  argv: string[],
  options: { cwd: string; env: Environment; input?: string },
): Promise<ExecResult | { failure: string; isMissing?: boolean }> {
  const signal = AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
  try {
    return await runProcess(argv, { ...options, signal });
  } catch (error) {
    if (error instanceof Unverified)
      return { failure: `The program ${argv[0] ?? ""} was not found.`, isMissing: true };
    return {
      failure: signal.aborted
        ? `${argv[0] ?? ""} did not exit within ${TIMEOUT_SECONDS} s.`
        : getErrorMessage(error),
    };
  }
}
