import { definePlugin, type Project } from "@afteredit/plugin";
import { getToolCommand, readToolVersion, VENDORED_DIRECTORIES } from "@afteredit/plugin/python";
import { checkInvocation, formatInvocation, serializeFileOptions } from "./invocation.ts";
import { CONFIG_FILES, formatsWithRuff, ROOTS, usesRuff } from "./usage.ts";

const sharedOptions = {
  files: ["**/*.{py,pyi}"],
  roots: ROOTS,
  config: CONFIG_FILES,
  version: (project: Project) => readToolVersion(project, "ruff"),
};

export default definePlugin({
  name: "ruff",
  stack: "python",
  standard: true,
  vendored: VENDORED_DIRECTORIES,
  checks: [
    {
      ...sharedOptions,
      id: "ruff/format",
      kind: "format",
      // Receive files that are not UTF-8 in order to skip them. Otherwise they would always be unverified.
      anyEncoding: true,
      uses: formatsWithRuff,
      invocation: formatInvocation,
      reproduce: (files, project) => [
        ...getToolCommand(project, "ruff"),
        "format",
        "--diff",
        ...serializeFileOptions(project.steps, files[0] ?? ""),
        ...files,
      ],
      start: async (project) => (await import("./format.ts")).startFormatter(project),
    },
    {
      ...sharedOptions,
      id: "ruff",
      kind: "lint",
      // A config may `extend` one of any name.
      inputs: ["**/*.toml"],
      uses: ({ root }) => usesRuff(root),
      silencers: {
        comment:
          /#\s*(?:(?:(?:ruff|flake8)\s*:\s*)?noqa|ruff\s*:\s*(?:disable|(?:file-)?ignore)|(?:ruff\s*:\s*)?isort\s*:\s*(?:skip|off))/i,
        settings: [...CONFIG_FILES, "*ruff*.toml"],
      },
      invocation: checkInvocation,
      reproduce: (files, project) => [
        ...getToolCommand(project, "ruff"),
        "check",
        "--no-fix",
        ...serializeFileOptions(project.steps, files[0] ?? ""),
        ...files,
      ],
      start: async (project) => (await import("./lint.ts")).startLinter(project),
    },
  ],
});
