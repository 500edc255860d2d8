import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Agent } from "./agent.ts";
import { createScratchProject } from "./project.ts";

export const SCRIPTS_PLUGIN_PATH = join(import.meta.dirname, "scripts-plugin.mjs");

/**
 * Returns a module and a check script that passes if the module's value is 1. The script appends its pid to
 * ~/runs, then waits while ~/hold exists.
 */
export const createScriptPair = (name) => ({
  [`${name}.js`]: "exports.value = 1;\n",
  [`${name}.check.js`]: `const fs = require("fs");
const { value } = require(__filename.replace(".check", ""));
fs.appendFileSync(process.env.HOME + "/runs", process.pid + "\\n");
const timer = setInterval(() => {
  if (fs.existsSync(process.env.HOME + "/hold")) return;
  clearInterval(timer);
  if (value !== 1) { console.error("expected 1, received " + value); process.exitCode = 1; }
}, 5);
`,
});

export async function createScriptsProject({ config = {}, files = {}, git = true, start = true } = {}) {
  const settings = JSON.stringify({ plugins: [SCRIPTS_PLUGIN_PATH], budget: 100, baseline: 0, ...config });
  const scratch = await createScratchProject(
    { "afteredit.json": settings, ...createScriptPair("rate"), ...files },
    { toolchain: null, git },
  );
  const getHomePath = (name) => join(scratch.env.HOME, name);
  const agent = new Agent(scratch);
  if (start) await agent.start();
  return {
    scratch,
    agent,
    pauseScripts: () => writeFileSync(getHomePath("hold"), ""),
    resumeScripts: () => rmSync(getHomePath("hold")),
    /** Returns the pid of each check script that has started. */
    getScriptPids: () =>
      existsSync(getHomePath("runs"))
        ? readFileSync(getHomePath("runs"), "utf8").trim().split("\n").map(Number)
        : [],
  };
}
