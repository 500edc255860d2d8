import { definePlugin } from "@afteredit/plugin";
import { ROOTS, usesCsharpier } from "./detect.ts";
import { getFormatOptions, invocation, findSelectingStep } from "./invocation.ts";

export default definePlugin({
  name: "csharpier",
  stack: "dotnet",
  checks: [
    {
      id: "csharpier",
      kind: "format",
      files: ["**/*.cs", "!**/obj/**", "!**/bin/{Debug,Release}/**"],
      roots: ROOTS,
      config: [".csharpierrc*", ".csharpierignore", ".editorconfig"],
      uses: usesCsharpier,
      resident: true,
      env: () => ({ DOTNET_CLI_UI_LANGUAGE: "en", DOTNET_CLI_TELEMETRY_OPTOUT: "1", DOTNET_NOLOGO: "1" }),
      invocation,
      reproduce: (files, { steps }) => [
        "dotnet",
        "csharpier",
        "check",
        ...getFormatOptions(findSelectingStep(steps, files[0] ?? "")),
        ...files,
      ],
      version: async (project) => (await import("./locate-tool.ts")).getCsharpierVersion(project),
      start: async (project) => (await import("./formatter.ts")).startCsharpier(project),
    },
  ],
});
