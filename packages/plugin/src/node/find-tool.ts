import { existsSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { listAncestorDirectories } from "../fs/paths.ts";
import type { Project } from "../api/project.ts";
import { Unverified } from "../api/unverified.ts";
import { declaresDependency, readManifest } from "./manifest.ts";

/** An npm package that is installed in the project. */
export interface Tool {
  /** The real path of the package's directory. */
  directory: string;
  version: string;
  major: number;
  /** Resolves from the package's directory, so it also finds the tool's dependencies. */
  require: NodeJS.Require;
}

// Package managers rewrite one of these files on each install, even if the lockfile is unchanged.
const INSTALL_RECORDS = [".package-lock.json", ".modules.yaml", ".yarn-integrity", ".yarn-state.yml"];

const PACKAGE_MANAGERS = [
  { lockfile: "pnpm-lock.yaml", name: "pnpm", add: "add -D" },
  { lockfile: "yarn.lock", name: "yarn", add: "add -D" },
  { lockfile: "bun.lock", name: "bun", add: "add -d" },
];

function findTool(project: Project, name: string): Tool | undefined {
  for (const ancestor of listAncestorDirectories(project.root)) {
    const modulesDirectory = join(ancestor, "node_modules");
    const manifest = join(modulesDirectory, name, "package.json");
    project.restartOn([manifest, ...INSTALL_RECORDS.map((record) => join(modulesDirectory, record))]);
    if (!existsSync(manifest)) continue;
    const directory = realpathSync(join(modulesDirectory, name));
    const { version = "0" } = readManifest(directory);
    return {
      directory,
      version,
      major: parseInt(version),
      require: createRequire(join(directory, "package.json")),
    };
  }
  return undefined;
}

/**
 * Finds the package `name` in the project's `node_modules`, never globally or on NODE_PATH. A later install restarts
 * the runner. Throws `tool-missing`, with the install command, if the package is missing or older than `minimumMajor`.
 */
export function requireTool(project: Project, name: string, minimumMajor: number): Tool {
  const tool = findTool(project, name);
  if (tool && tool.major >= minimumMajor) return tool;
  const directories = listAncestorDirectories(project.root, project.tree);
  const manager = PACKAGE_MANAGERS.find(({ lockfile }) =>
    directories.some((directory) => existsSync(join(directory, lockfile))),
  );
  const { name: program, add } = manager ?? { name: "npm", add: "install --save-dev" };
  if (tool) {
    const message = `${name} ${tool.version} is older than ${minimumMajor}. Run: ${program} ${add} ${name}@latest`;
    throw new Unverified("tool-missing", message);
  }
  const isDeclared = directories.some((directory) => declaresDependency(directory, name));
  const command = isDeclared ? `${program} install` : `${program} ${add} ${name}`;
  throw new Unverified("tool-missing", `${name} is not installed in node_modules. Run: ${command}`);
}
