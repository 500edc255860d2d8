import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { getPluginPath } from "../../../../test/support/repo.ts";
import { CommandPlan } from "../../src/commands/command-plan.ts";
import { discoverProjectCommands } from "../../src/commands/discover.ts";
import { TrackedFiles } from "../../src/commands/tracked-files.ts";
import { loadResolvedConfig } from "../../src/projects/load-resolved-config.ts";

const PLUGINS = [
  "prettier",
  "eslint",
  "typescript",
  "jest",
  "vitest",
  "ruff",
  "black",
  "pytest",
  "go",
  "gofmt",
];

export const BASE_ENV = { PATH: process.env.PATH, HOME: "/nonexistent" };

export function writeFiles(root, files) {
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), typeof content === "string" ? content : JSON.stringify(content), {
      mode: 0o755,
    });
  }
}

/** Returns a temporary directory with `files`. An object is written as JSON. */
export function createDirectory(files) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "afteredit-commands-")));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  writeFiles(root, files);
  return root;
}

export function discoverSteps(directory, name, env = BASE_ENV) {
  const commands = discoverProjectCommands({ directory, env, files: new TrackedFiles() });
  return commands.find((command) => command.name === name)?.steps;
}

export function loadTestSetup(root) {
  return loadResolvedConfig(root, Object.fromEntries(PLUGINS.map((name) => [name, getPluginPath(name)])));
}

/** Returns a function that plans a check in a project with `files`. */
export async function createPlanner(files, env = BASE_ENV) {
  const root = createDirectory(files);
  const setup = await loadTestSetup(root);
  const planCheck = (id, directory = ".") =>
    new CommandPlan(setup, env).planCheck(setup.checks.get(id), join(root, directory));
  return Object.assign(planCheck, { root, setup });
}
