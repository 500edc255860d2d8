// The tasks of lint-staged. They are read for their arguments and globs, and never run.
import { join } from "node:path";
import picomatch from "picomatch";
import { tryOrUndefined } from "../../system/try-or-undefined.ts";
import { resolveScript } from "../shell/shell-session.ts";
import { addBinDirectories, readManifest } from "./package-scripts.ts";
import type { CommandSource } from "./source.ts";
import { parseYaml } from "./parse-yaml.ts";

export const readLintStagedDeclarations: CommandSource = (scope, fileNames) => {
  const configName = fileNames.find((name) => /^\.lintstagedrc(\.json|\.ya?ml)?$/.test(name));
  if (configName === undefined && !fileNames.includes("package.json")) return [];
  const file = join(scope.directory, configName ?? "package.json");
  const config: unknown =
    configName === undefined
      ? readManifest(scope)["lint-staged"]
      : tryOrUndefined(() => parseYaml(scope.files.readText(file) ?? ""));
  return Object.entries(typeof config === "object" ? { ...config } : {}).flatMap(([glob, tasks]) => {
    // A glob without a slash matches the base name in any directory.
    const path = glob.includes("/") ? glob.replace(/^\.\//, "") : `**/${glob}`;
    const pattern = tryOrUndefined(() => picomatch.makeRe(path, { dot: true }).source);
    if (pattern === undefined) return [];
    const fileFilter = { include: [pattern], exclude: [] };
    return {
      ...{ name: glob, noun: "lint-staged task", kind: "lint" as const, isDefault: false, file },
      resolveSteps: (outerScope: typeof scope) => {
        const taskScope = { ...outerScope, env: addBinDirectories(outerScope.env, outerScope.directory) };
        const scripts = [tasks].flat(2).filter((task) => typeof task === "string");
        return scripts
          .flatMap((script) => resolveScript(script, taskScope))
          .map((step) => ({ ...step, fileFilter }));
      },
    };
  });
};
