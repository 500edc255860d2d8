import { definePlugin } from "@afteredit/plugin";
import {
  DEPENDENCY_FILES,
  findPackageDependencies,
  SOURCE_FILES,
  VENDORED_DIRECTORIES,
} from "@afteredit/plugin/node";
import { invocation, serializeFileOptions } from "./invocation.ts";
import { CONFIG_GLOBS, usesEslint } from "./project.ts";
import { parseTarget } from "./usage-target.ts";
import { requireEslint } from "./tool.ts";

export default definePlugin({
  name: "eslint",
  stack: "js",
  vendored: VENDORED_DIRECTORIES,
  checks: [
    {
      id: "eslint",
      kind: "lint",
      files: [...SOURCE_FILES, "**/*.{vue,svelte,astro}"],
      // Linted only where the config has a language plugin for them.
      inputs: ["**/*.{json,jsonc,json5,md,mdx,css,html,yaml,yml}"],
      roots: ["eslint.config.*", ".eslintrc*", "package.json"],
      config: [...CONFIG_GLOBS, "tsconfig*.json", ...DEPENDENCY_FILES],
      uses: usesEslint,
      dependsOn: findPackageDependencies,
      resident: true,
      silencers: {
        comment: /\beslint-disable|\/\*\s*(?:eslint(?:-env)?|globals?|exported)(?:\s|$)/,
        settings: CONFIG_GLOBS,
      },
      // With CI=true, typescript-eslint would assume that each file is linted only once.
      env: () => ({ TSESTREE_SINGLE_RUN: "false" }),
      invocation,
      reproduce: (targets, project) => {
        const files = targets.map((name) => parseTarget(project, name).file);
        return ["npx", "eslint", ...serializeFileOptions(project.steps, files[0] ?? ""), ...files];
      },
      version: (project) => requireEslint(project).version,
      start: async (project) => (await import("./runner.ts")).startEslint(project),
    },
  ],
});
