import { definePlugin } from "@afteredit/plugin";
import { usesXunit } from "./detect.ts";
import { resolveTestOptions } from "./invocation/options.ts";
import { createReproduceCommand } from "./invocation/reproduce.ts";

export default definePlugin({
  name: "dotnet-xunit",
  stack: "dotnet",
  standard: true,
  checks: [
    {
      id: "dotnet-xunit",
      kind: "test",
      files: ["**/*.cs", "!**/obj/**", "!**/bin/{Debug,Release}/**"],
      // A project may embed or copy any file, and a test may read any.
      inputs: ["**/*", "!**/obj/**", "!**/bin/{Debug,Release}/**"],
      // No `roots`: projects share the output directories of their dependencies, so one runner builds them
      // sequentially.
      uses: ({ tree }) => usesXunit(tree),
      resident: true,
      env: () => ({
        DOTNET_CLI_UI_LANGUAGE: "en",
        DOTNET_CLI_TELEMETRY_OPTOUT: "1",
        DOTNET_NOLOGO: "1",
      }),
      silencers: {
        comment: /^\s*#\s*(?:pragma\s+warning|nullable)\s+disable\b|\bSuppressMessage(?:Attribute)?\s*\(/,
        settings: [
          "*.csproj",
          "Directory.Build.{props,targets}",
          ".editorconfig",
          "*.{globalconfig,ruleset}",
        ],
      },
      invocation: { prefixes: [["dotnet", "test"]], validate: (steps) => void resolveTestOptions(steps) },
      reproduce: createReproduceCommand,
      version: async (project) => (await import("./version.ts")).readSdkVersion(project),
      start: async (project) => (await import("./runner.ts")).startRunner(project),
    },
  ],
});
