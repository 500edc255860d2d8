import { existsSync, mkdirSync, readdirSync, realpathSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";

export const REPO_ROOT = join(import.meta.dirname, "../..");

/** The command line of the built CLI. Set AFTEREDIT_TEST_CLI to test another build. */
export const CLI_COMMAND = [
  process.execPath,
  process.env.AFTEREDIT_TEST_CLI ?? join(REPO_ROOT, "dist/afteredit.cjs"),
];

/** Returns the path of a plugin's build, which is identical to the file in the package. */
export const getPluginPath = (name) => join(REPO_ROOT, "plugins", name, "dist/index.mjs");

/**
 * Links the packages of test/toolchains/<toolchain> into `directory`/node_modules, or only `packageNames` if set.
 * Each gets its own link, so that files that a tool writes to node_modules stay in the scratch project. Existing
 * entries are kept.
 */
export function linkToolchain(directory, toolchain, packageNames?) {
  const modulesDirectory = join(REPO_ROOT, "test/toolchains", toolchain, "node_modules");
  const names = readdirSync(modulesDirectory)
    .filter((name) => !name.startsWith("."))
    .flatMap((name) =>
      name.startsWith("@")
        ? readdirSync(join(modulesDirectory, name)).map((inner) => `${name}/${inner}`)
        : name,
    );
  for (const name of packageNames ?? names) {
    const link = join(directory, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    if (!existsSync(link)) symlinkSync(realpathSync(join(modulesDirectory, name)), link, "junction");
  }
}
