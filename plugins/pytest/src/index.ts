import { definePlugin } from "@afteredit/plugin";
import { VENDORED_DIRECTORIES } from "@afteredit/plugin/python";
import { INVOCATION_SUPPORT } from "./invocation/invocation.ts";
import { createReproduceCommand } from "./invocation/reproduce.ts";
import { ROOT_MARKERS, usesPytest } from "./detect.ts";

export default definePlugin({
  name: "pytest",
  stack: "python",
  standard: true,
  vendored: VENDORED_DIRECTORIES,
  checks: [
    {
      id: "pytest",
      kind: "test",
      files: ["**/*.py", "!**/{setup,noxfile}.py", "!**/{doc,docs}/**/conf.py"],
      inputs: ["**/*"],
      roots: ROOT_MARKERS,
      config: [...ROOT_MARKERS, "uv.lock", "poetry.lock", "pdm.lock", "Pipfile.lock", ".python-version"],
      uses: usesPytest,
      dependsOn: async (project) =>
        (await import("./select/project-dependencies.ts")).findProjectDependencies(project),
      resident: true,
      invocation: INVOCATION_SUPPORT,
      reproduce: createReproduceCommand,
      version: async (project) => (await import("./version.ts")).readPytestVersion(project),
      start: async (project) => (await import("./runner.ts")).startPytest(project),
    },
  ],
});
