import type { Environment } from "@afteredit/core";
import { parseVersion } from "@afteredit/plugin";
import { type Finding, createNote, createOkFinding, createProblem } from "./finding.ts";
import type { HostConfig } from "./host-config.ts";
import { runCommand } from "./run-command.ts";

/** A client that is not on PATH is not an error: it may run inside an editor, or be used only by a teammate. */
export async function diagnoseClientVersion(
  { worktreeRoot, diagnosis }: HostConfig,
  env: Environment,
): Promise<Finding> {
  const { program, minimumClient } = diagnosis;
  const result = await runCommand([program, "--version"], { cwd: worktreeRoot, env });
  const requirement = minimumClient && `afteredit needs ${minimumClient.version} or newer.`;
  if ("failure" in result && result.isMissing)
    return createNote(`${program} is not on PATH, so its version is unknown.`, requirement);
  const version = "exitCode" in result && result.exitCode === 0 ? parseVersion(result.stdout) : undefined;
  if (version === undefined)
    return createProblem(
      `${program} does not report its version.`,
      `Run \`${program} --version\` to see why, and install it again.`,
    );
  return minimumClient && version.localeCompare(minimumClient.version, "en", { numeric: true }) < 0
    ? createProblem(`${program} ${version} is too old: ${requirement ?? ""}`, minimumClient.fix)
    : createOkFinding(`${program} ${version}`);
}
