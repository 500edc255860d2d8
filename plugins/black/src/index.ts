import { definePlugin } from "@afteredit/plugin";
import {
  getToolCommand,
  PROJECT_FILES,
  readToolVersion,
  usesBlack,
  VENDORED_DIRECTORIES,
} from "@afteredit/plugin/python";
import { invocation, serializeFileOptions } from "./invocation.ts";

export default definePlugin({
  name: "black",
  stack: "python",
  vendored: VENDORED_DIRECTORIES,
  checks: [
    {
      id: "black",
      kind: "format",
      files: ["**/*.{py,pyi}"],
      roots: [...PROJECT_FILES, ".pre-commit-config.yaml"],
      config: ["pyproject.toml"],
      uses: ({ root }) => usesBlack(root),
      anyEncoding: true,
      resident: true,
      invocation,
      reproduce: (files, project) => [
        ...getToolCommand(project, "black"),
        "--diff",
        ...serializeFileOptions(project.steps, files[0] ?? ""),
        ...files,
      ],
      version: (project) => readToolVersion(project, "black"),
      start: async (project) => (await import("./formatter.ts")).startBlack(project),
    },
  ],
});
