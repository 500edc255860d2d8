import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import { createInterface } from "node:readline/promises";
import { logDiscardedError } from "@afteredit/plugin/debug";
import { detectPlugins, listInventory, loadResolvedConfig, UserError } from "@afteredit/core";
import { CONFIG_FILE } from "@afteredit/core/paths";
import { DEFAULT_HOST, HOOK_INSTALLERS } from "@afteredit/hosts/settings";
import { readText } from "@afteredit/plugin";
import { sendJobToServer } from "../client/connection.ts";
import { getCallerEnvironment } from "../client/environment.ts";
import { formatInventory } from "../doctor/inventory.ts";
import { applyWrites, type FileWrite } from "../install/file-write.ts";
import { planSettings } from "../install/host-settings.ts";
import { detectLaunchMethod } from "../install/launch.ts";
import { getPluginCatalog } from "../installation.ts";
import { printLines } from "./print.ts";

export async function runInitCommand(
  worktreeRoot: string,
  requestedHosts: string[] | undefined,
  skipsConfirmation: boolean,
): Promise<void> {
  const launch = detectLaunchMethod(worktreeRoot);
  const hosts = new Set(requestedHosts ?? [DEFAULT_HOST]);
  const detectedHosts = findHostsWithoutHooks(worktreeRoot).filter((host) => !hosts.has(host));
  const isInteractive = !requestedHosts && !skipsConfirmation && process.stdin.isTTY;
  for (const host of isInteractive ? detectedHosts : [])
    if (await promptForConfirmation(`This project seems to use ${host} too. Add the hooks for it?`))
      hosts.add(host);
  // Run all validation that can throw before the first write.
  const settingsWrites = [...hosts].flatMap((host) =>
    planSettings(worktreeRoot, getHookInstaller(host), launch),
  );
  const resolvedConfig = await loadResolvedConfig(worktreeRoot, getPluginCatalog());
  const usedPlugins = (await detectPlugins(worktreeRoot, getPluginCatalog())).flatMap(({ plugin, used }) =>
    used ? plugin.name : [],
  );
  const writes = [
    ...(existsSync(join(worktreeRoot, CONFIG_FILE)) ? [] : [planConfigFile(worktreeRoot, usedPlugins)]),
    ...settingsWrites,
  ];

  const plugins = resolvedConfig.config.plugins ?? usedPlugins;
  const inventory = formatInventory(await listInventory(resolvedConfig, getCallerEnvironment()));
  printLines(
    `Project: ${worktreeRoot}`,
    plugins.length > 0
      ? `Checks:  ${plugins.join(", ")}`
      : "Checks:  none yet. Tools are picked up once the project uses them.",
    `Agents:  ${[...hosts].join(", ")}`,
    ...(inventory.length > 0 ? ["", ...inventory] : []),
    "",
    "The project's tests and tool configs will run after each edit, with your permissions",
    "and with no prompt. That includes tests that the agent writes.",
  );
  if (!isInteractive && detectedHosts.length > 0)
    printLines(
      `This project seems to use ${detectedHosts.join(", ")} too. To add the hooks:`,
      `  afteredit init ${detectedHosts.map((host) => `--host ${host}`).join(" ")}`,
    );
  if (writes.length === 0) return printLines("Everything is set up already.");
  printLines("", "To write:", ...formatWritePlan(worktreeRoot, writes), "");
  if (!skipsConfirmation && !(await promptForConfirmation("Continue?")))
    return printLines("Nothing was written.");
  applyWrites(writes);
  printLines(
    `Wrote ${formatWrittenPaths(worktreeRoot, writes)}.`,
    "Restart the agent in the project root: it does not load the hooks in a subdirectory.",
    "To verify the installation, run: afteredit doctor",
  );
  for (const host of hosts) {
    const { manualStep } = getHookInstaller(host);
    if (manualStep) printLines(`Still to do for ${host}: ${manualStep}`);
  }
  if (!launch.portable)
    printLines(
      "afteredit is neither in node_modules nor on PATH, so the hooks contain its absolute path. Do not commit them.",
    );
}

export async function runUninstallCommand(worktreeRoot: string): Promise<void> {
  const writes = Object.values(HOOK_INSTALLERS).flatMap((installer) =>
    planSettings(worktreeRoot, installer, undefined),
  );
  applyWrites(writes);
  await sendJobToServer(worktreeRoot, { job: "stop" });
  printLines(
    writes.length > 0
      ? `Removed the hooks from ${formatWrittenPaths(worktreeRoot, writes)}. ${CONFIG_FILE} stays.`
      : "There are no hooks that init added.",
  );
}

/** Returns the hosts whose marker files exist in the project but that have no afteredit hooks. */
function findHostsWithoutHooks(worktreeRoot: string): string[] {
  return Object.entries(HOOK_INSTALLERS).flatMap(([host, installer]) => {
    const files = "script" in installer ? [installer.script] : installer.settingsFiles;
    const hasHooks = files.some((file) => readText(join(worktreeRoot, file)).includes("afteredit"));
    return !hasHooks && installer.markerPaths.some((markerFile) => existsSync(join(worktreeRoot, markerFile)))
      ? host
      : [];
  });
}

function getHookInstaller(host: string): (typeof HOOK_INSTALLERS)[string] {
  const installer = Object.hasOwn(HOOK_INSTALLERS, host) ? HOOK_INSTALLERS[host] : undefined;
  if (installer) return installer;
  throw new UserError(`Unknown host "${host}". Supported hosts: ${Object.keys(HOOK_INSTALLERS).join(", ")}.`);
}

function planConfigFile(worktreeRoot: string, plugins: string[]): FileWrite {
  const schema = "./node_modules/afteredit/schema.json";
  const keys = [
    ...(existsSync(join(worktreeRoot, schema)) ? [`  "$schema": "${schema}"`] : []),
    ...(plugins.length > 0 ? [`  "plugins": [${plugins.map((name) => `"${name}"`).join(", ")}]`] : []),
  ];
  return {
    path: join(worktreeRoot, CONFIG_FILE),
    text: keys.length > 0 ? `{\n${keys.join(",\n")}\n}\n` : "{}\n",
  };
}

function formatWritePlan(worktreeRoot: string, writes: FileWrite[]): string[] {
  const width = Math.max(...writes.map(({ path }) => relative(worktreeRoot, path).length));
  return writes.map(({ path, text }) => {
    const name = relative(worktreeRoot, path);
    const creationDescription = name === CONFIG_FILE ? "new, with the checks" : "new, with the hooks";
    const description = existsSync(path) ? "afteredit's hooks; the rest stays" : creationDescription;
    return `  ${name.padEnd(width)}  ${text === undefined ? "removed: it contains only duplicate hooks" : description}`;
  });
}

function formatWrittenPaths(worktreeRoot: string, writes: FileWrite[]): string {
  return writes.map(({ path }) => relative(worktreeRoot, path)).join(" and ");
}

/** Returns true without prompting if stdin is not a terminal: running `init` counts as the confirmation. */
async function promptForConfirmation(question: string): Promise<boolean> {
  if (!process.stdin.isTTY) return true;
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  const answer = await terminal.question(`${question} [Y/n] `).catch((error: unknown) => {
    logDiscardedError(error);
    return "n";
  });
  terminal.close();
  return /^(y|$)/i.test(answer.trim());
}
