import { type Project, Unverified, parseVersion } from "@afteredit/plugin";

/** Returns the version of the SDK that the work tree's global.json selects. */
export async function readSdkVersion(project: Project): Promise<string | undefined> {
  const { exitCode, stdout, stderr } = await project.exec(["dotnet", "--version"]);
  if (exitCode === 0) return parseVersion(stdout);
  const output = `${stderr}\n${stdout}`.trim();
  if (!/No \.NET SDKs were found|compatible \.NET SDK was not found/.test(output))
    throw new Error(`dotnet --version exited with ${exitCode}: ${output}`);
  const requestedVersion = /Requested SDK version: (\S+)/.exec(output)?.[1];
  const message = requestedVersion
    ? `global.json requires the .NET SDK ${requestedVersion}`
    : "The .NET SDK was not found";
  throw new Unverified("tool-missing", `${message}. Install it.`);
}
