// Builds a fresh clone with only Node and npm: installs pnpm, installs the dependencies, and runs the build.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";

const repoRoot = join(import.meta.dirname, "..");
const toolsDirectory = join(repoRoot, ".tools");
const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));

const env = {
  // npm passes its own flags (global, prefix, dry-run, omit) to scripts, where they would affect these installs.
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_config_(global|location|prefix|local_prefix|dry_run|omit|json|force)$/i.test(name),
    ),
  ),
  PATH: [
    join(toolsDirectory, "node_modules/.bin"),
    join(repoRoot, "node_modules/.bin"),
    process.env.PATH,
  ].join(delimiter),
  TURBO_TELEMETRY_DISABLED: "1",
  TURBO_NO_UPDATE_NOTIFIER: "1",
};

function runCommand(command, ...args) {
  // Print the output only on failure, because `npm pack` uses stdout for its result.
  const result = spawnSync(command, args, {
    cwd: repoRoot,
    env,
    encoding: "utf8",
    shell: process.platform === "win32",
  });
  if (result.status === 0) return;
  console.error(
    result.stdout,
    result.stderr,
    `\nSetup command failed: ${command} ${args.join(" ")}`,
    result.error ?? "",
  );
  process.exit(1);
}

const pnpm = readJson(repoRoot, "package.json").packageManager;
const installedManifest = join(toolsDirectory, "node_modules/pnpm/package.json");
if (!existsSync(installedManifest) || `pnpm@${readJson(installedManifest).version}` !== pnpm) {
  console.error(`Installing ${pnpm} and the dependencies. This happens once.`);
  runCommand(
    "npm",
    "install",
    "--prefix",
    ".tools",
    "--no-save",
    "--no-audit",
    "--no-fund",
    "--ignore-scripts",
    pnpm,
  );
}

// Packing needs none of the tools that the tests run against.
const scope = process.argv.includes("--product-only")
  ? ["--filter=afteredit", "--filter=@afteredit/cli..."]
  : [];
runCommand("pnpm", "install", "--prod=false", "--config.confirmModulesPurge=false", ...scope);
runCommand("turbo", "run", "build", "--output-logs=errors-only", ...scope.slice(1));
