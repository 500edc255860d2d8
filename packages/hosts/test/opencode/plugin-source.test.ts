import { writeFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { createScratchProject } from "../../../../test/support/project.ts";
import { generatePluginSource } from "../../src/opencode/plugin-source.ts";

test.for([
  ["is missing", ["no-such-afteredit"], "not installed"],
  ["crashes", ["sh", "-c", "exit 2"], "could not run"],
  ["prints no JSON", ["echo"], "could not run"],
])(
  "if afteredit %s, the plugin denies no tool call and notifies the user once",
  async ([, [command, ...args], message]) => {
    const scratch = await createScratchProject({}, { toolchain: null, git: false });
    writeFileSync(scratch.path("plugin.mjs"), generatePluginSource({ portable: false, command, args }));
    const { afteredit } = await import(scratch.path("plugin.mjs"));
    const client = { tui: { showToast: vi.fn(async () => {}) }, session: { get: async () => ({}) } };
    const hooks = await afteredit({ client, directory: scratch.root, worktree: scratch.root });
    const [call, result] = [{ tool: "bash", sessionID: "s", callID: "1" }, { output: "ran" }];
    await hooks["tool.execute.before"](call, { args: {} });
    await hooks["tool.execute.after"](call, result);
    expect(result).toEqual({ output: "ran" });
    expect(client.tui.showToast.mock.calls.map(([{ body }]) => body.message)).toEqual([
      expect.stringContaining(message),
    ]);
  },
);
