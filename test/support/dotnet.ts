import assert from "node:assert/strict";
import { join } from "node:path";
import { REPO_ROOT } from "./repo.ts";

const cacheDirectory = join(REPO_ROOT, ".tools/cache");
const pickEnvVariables = (pattern) =>
  Object.fromEntries(Object.entries(process.env).filter(([name]) => pattern.test(name)));

// A test's .NET processes exit before optimized code pays for its compilation, so these runtime settings save a
// third of a build's processor time. Benchmarks use the defaults.
const SHORT_PROCESS_SETTINGS = {
  DOTNET_TC_CallCountingDelayMs: "100000",
  DOTNET_TieredPGO: "0",
  DOTNET_EnableWriteXorExecute: "0",
  DOTNET_gcServer: "0",
  DOTNET_gcConcurrent: "0",
};

/** Sets the variables that `scratch` needs to run dotnet with the NuGet cache that all tests share. */
export function configureDotnetEnv(scratch) {
  Object.assign(scratch.env, pickEnvVariables(/^DOTNET_(ROOT|SYSTEM_GLOBALIZATION)/), {
    ...(process.env.VITEST && SHORT_PROCESS_SETTINGS),
    NUGET_PACKAGES: join(cacheDirectory, "nuget"),
    // NuGet keeps its lock files here. They protect NUGET_PACKAGES only if all writers use the same directory.
    NUGET_SCRATCH: join(cacheDirectory, "nuget-scratch"),
    DOTNET_CLI_TELEMETRY_OPTOUT: "1",
    DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE: "true",
    DOTNET_GENERATE_ASPNET_CERTIFICATE: "false",
    DOTNET_NOLOGO: "1",
  });
}

/** Runs a NuGet restore, the only dotnet command that may use the network. */
export async function restoreNuGetPackages(
  scratch,
  command = ["restore", "-p:NuGetAudit=false", "-nr:false", "-m:1"],
) {
  configureDotnetEnv(scratch);
  const env = pickEnvVariables(/^(SSL_CERT_|NUGET_(?!PACKAGES|SCRATCH)|(https?|no)_proxy$)/i);
  const { exitCode, stdout, stderr } = await scratch.run(["dotnet", ...command], { env });
  assert.equal(exitCode, 0, stdout + stderr);
}
