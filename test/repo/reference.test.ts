// docs/plugins.md is generated from the plugins: `npm test -- test/repo/reference -u` rewrites it.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { getPluginPath, REPO_ROOT } from "../support/repo.ts";

const formatGlobs = (globs = []) => globs.map((glob) => `\`${glob}\``).join(" ");

async function createEntry(name) {
  const { default: plugin } = await import(getPluginPath(name));
  expect(plugin.name).toBe(name);
  const { description } = JSON.parse(readFileSync(join(REPO_ROOT, "plugins", name, "package.json"), "utf8"));
  const checks = plugin.checks.flatMap(({ id, kind, files, roots, config }) => [
    `- Check \`${id}\` (${kind})`,
    `  - Owns: ${formatGlobs(files)}`,
    ...(roots?.length ? [`  - Project markers: ${formatGlobs(roots)}`] : []),
    ...(config?.length ? [`  - Config: ${formatGlobs(config)}`] : []),
  ]);
  const section = [
    `## ${name}`,
    "",
    `${description}. [README](../plugins/${name}/README.md).`,
    "",
    ...checks,
  ];
  return {
    stack: plugin.stack,
    row: `| ${plugin.stack} | [${name}](#${name})${plugin.standard ? " \\*" : ""} | ${description} |`,
    section: section.join("\n"),
  };
}

test("the plugin reference matches the declarations of the shipped plugins", async () => {
  const entries = await Promise.all(readdirSync(join(REPO_ROOT, "dist/plugins")).sort().map(createEntry));
  entries.sort((a, b) => a.stack.localeCompare(b.stack));
  const page = [
    "# Plugins",
    "This page is generated from the plugins. `afteredit add` takes a plugin or a stack. A stack enables the plugins whose tools the project uses or, if there are none, the plugins marked \\*.",
    "```sh\nafteredit add python eslint\n```",
    ["| Stack | Plugin | Description |", "|---|---|---|", ...entries.map(({ row }) => row)].join("\n"),
    ...entries.map(({ section }) => section),
  ];
  await expect(`${page.join("\n\n")}\n`).toMatchFileSnapshot(join(REPO_ROOT, "docs/plugins.md"));
});
