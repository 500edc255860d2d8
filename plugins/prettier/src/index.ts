import { definePlugin } from "@afteredit/plugin";
import {
  findConfigFiles,
  declaresDependency,
  DEPENDENCY_FILES,
  readManifest,
  VENDORED_DIRECTORIES,
} from "@afteredit/plugin/node";
import { startPrettier } from "./formatter.ts";
import { invocation, serializeFileOptions } from "./invocation.ts";
import { CONFIG_NAMES } from "./other-formatters.ts";
import { requirePrettier } from "./tool.ts";

export default definePlugin({
  name: "prettier",
  stack: "js",
  vendored: VENDORED_DIRECTORIES,
  checks: [
    {
      id: "prettier",
      kind: "format",
      files: [
        "**/*.{js,jsx,mjs,cjs,ts,tsx,mts,cts,vue,svelte,astro,json,jsonc,json5,css,scss,less,html,md,mdx,yaml,yml,graphql,gql}",
        // Package managers format these files themselves.
        "!**/{package-lock.json,npm-shrinkwrap.json,pnpm-lock.yaml}",
      ],
      roots: ["package.json", ".prettierrc*", "prettier.config.*"],
      config: [
        ".prettierrc*",
        "prettier.config.*",
        ".prettierignore",
        ".editorconfig",
        "package.yaml",
        ...DEPENDENCY_FILES,
      ],
      uses: ({ root }) =>
        declaresDependency(root, "prettier") ||
        "prettier" in readManifest(root) ||
        findConfigFiles({ root, tree: root }, CONFIG_NAMES).length > 0,
      resident: true,
      invocation,
      reproduce: (files, { steps }) => [
        "npx",
        "prettier",
        "--check",
        ...serializeFileOptions(steps, files[0] ?? ""),
        ...files,
      ],
      version: (project) => requirePrettier(project).version,
      start: startPrettier,
    },
  ],
});
