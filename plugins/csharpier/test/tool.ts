import { restoreNuGetPackages } from "../../../test/support/dotnet.ts";

export const createToolManifest = (version, command = "csharpier") => ({
  ".config/dotnet-tools.json": JSON.stringify({
    version: 1,
    isRoot: true,
    tools: { csharpier: { version, commands: [command] } },
  }),
});

export const installTool = (scratch) => restoreNuGetPackages(scratch, ["tool", "restore"]);
