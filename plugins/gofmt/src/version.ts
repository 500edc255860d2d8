import { type Project, parseVersion, logDiscardedError } from "@afteredit/plugin";

export const INSTALL_COMMAND = "apt-get install golang-go, or see go.dev/dl";

/**
 * gofmt has no version option, so `go version` reads the version from the executable. Returns undefined without
 * `go`, which the check does not need.
 */
export async function getGofmtVersion(project: Project): Promise<string | undefined> {
  const { exitCode, stderr } = await project.exec(["gofmt"], {
    input: "package a\n",
    install: INSTALL_COMMAND,
  });
  if (exitCode !== 0) throw new Error(`gofmt exited with code ${exitCode}: ${stderr}`);
  const versionResult = await project
    .exec(["sh", "-c", 'go version "$(command -v gofmt)"'], { env: { GOTOOLCHAIN: "local" } })
    .catch(logDiscardedError);
  return parseVersion(versionResult?.stdout.split(": ").at(-1) ?? "");
}
