import { definePlugin } from "@afteredit/plugin";
import { DEPENDENCY_FILES, TS_SUPPRESSION, VENDORED_DIRECTORIES } from "@afteredit/plugin/node";
import { invocation } from "./invocation.ts";
import { listProjectDependencies, getReproduceCommand, usesTypeScript } from "./project.ts";
import { requireTypeScript } from "./tool.ts";

export default definePlugin({
  name: "typescript",
  stack: "js",
  vendored: VENDORED_DIRECTORIES,
  checks: [
    {
      id: "typescript",
      kind: "build",
      files: ["**/*.{ts,tsx,mts,cts}"],
      inputs: ["**/*.{js,jsx,mjs,cjs,json}"],
      roots: ["tsconfig.json", "package.json"],
      config: ["tsconfig*.json", ...DEPENDENCY_FILES],
      uses: usesTypeScript,
      dependsOn: listProjectDependencies,
      resident: true,
      silencers: { comment: TS_SUPPRESSION, settings: ["tsconfig*.json"] },
      invocation,
      reproduce: getReproduceCommand,
      version: (project) => requireTypeScript(project).version,
      start: async (project) => (await import("./runner.ts")).startTypeScript(project),
    },
  ],
});
