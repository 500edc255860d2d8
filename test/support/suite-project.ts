import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Agent } from "./agent.ts";
import { createContainer } from "./container.ts";
import { createScratchProject } from "./project.ts";

const pluginSource = readFileSync(join(import.meta.dirname, "suite-plugin.mjs"), "utf8");

export const UNCOMMITTED_SETTINGS = "the user's uncommitted work\n";

/** Replaces settings.ini in setup. The teardown restores it once `control/finish` exists. */
export const SWAPPING_SUITE = `let original;
exports.setup = ({ fs, log }) => {
  original = fs.readFileSync("settings.ini");
  fs.writeFileSync("settings.ini", "fixture");
  log("swapped");
};
exports.teardown = async ({ fs, waitFor }) => {
  await waitFor("finish");
  fs.writeFileSync("settings.ini", original);
};`;

/** A project whose check runs `suite` for each change to `code.src`. `mode` is "worker", "command" or "container". */
export async function createSuiteProject(mode, suite, { config = {}, files = {} } = {}) {
  const scratch = await createScratchProject(
    {
      ".gitignore": "control\nuploads\n.env\n*.log\n",
      "plugin.mjs": `${pluginSource}\nexport default createPlugin("${mode === "command" ? mode : "worker"}");\n`,
      "suite.cjs": suite,
      "code.src": "0\n",
      "settings.ini": "committed\n",
      "control/events": "",
      ...files,
    },
    { toolchain: null, git: false },
  );
  const prefix = mode === "container" ? { suite: (await createContainer(scratch)).prefix } : {};
  const settings = { plugins: ["./plugin.mjs"], budget: 100, baseline: 0, prefix, ...config };
  scratch.write({ "afteredit.json": JSON.stringify(settings) });
  await scratch.commit();
  scratch.write({ "settings.ini": UNCOMMITTED_SETTINGS });
  const agent = new Agent(scratch);
  let version = 0;
  const readEvents = (name) =>
    scratch
      .read("control/events")
      .split("\n")
      .filter((line) => line.startsWith(name));
  return {
    scratch,
    agent,
    /** Edits `code.src`, and returns the texts for the agent and for the user. */
    async editCode() {
      const call = { tool_name: "Write", tool_input: { file_path: scratch.path("code.src") } };
      await agent.send("PreToolUse", call);
      scratch.write({ "code.src": `${++version}\n` });
      const { hookSpecificOutput, systemMessage } = await agent.send("PostToolBatch", { tool_calls: [call] });
      return { toAgent: hookSpecificOutput?.additionalContext, toUser: systemMessage };
    },
    countEvents: (name) => readEvents(name).length,
    getSuitePids: () => readEvents("setup").map((line) => Number(line.split(" ")[1])),
    signalSuite: (name) => scratch.write({ [`control/${name}`]: "" }),
    exists: (path) => existsSync(scratch.path(path)),
  };
}
