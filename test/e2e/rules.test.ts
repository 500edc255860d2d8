// Runs the recipes of docs/configuration.md verbatim.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { Agent } from "../support/agent.ts";
import { isRunning, readStatus, waitUntil } from "../support/processes.ts";
import { createScratchProject } from "../support/project.ts";
import { REPO_ROOT } from "../support/repo.ts";
import { registerCleanup, setUpSuite } from "../support/suite-fixture.ts";

const configurationPage = readFileSync(join(REPO_ROOT, "docs/configuration.md"), "utf8");
const recipes = [...configurationPage.matchAll(/^### .*\n\n```json\n([^]*?)```/gm)].map(([, json]) =>
  JSON.parse(json),
);
const formatPaper = (body) => `\\documentclass{article}\\begin{document}${body}\\end{document}\n`;

async function createRulesProject(rules, files = {}) {
  const config = JSON.stringify({ plugins: [], budget: 100, rules });
  const scratch = await createScratchProject({ "afteredit.json": config, ...files }, { toolchain: null });
  return { scratch, agent: new Agent(scratch), getHomePath: (name) => join(scratch.env.HOME, name) };
}

describe("the recipes in docs/configuration.md", () => {
  let scratch, agent, getHomePath, startReply, server;

  setUpSuite(async () => {
    ({ scratch, agent, getHomePath } = await createRulesProject(recipes.flat(), {
      ".gitignore": "build\n.server.*\n",
      "paper.tex": formatPaper("One"),
      "run.sh": '#!/bin/sh\necho "$1"\n',
      "server.js": "setInterval(() => console.log('alive'), 50); setTimeout(process.exit, 300_000);",
    }));
    // The test environment has no desktop notifications.
    scratch.shadow("notify-send", 'echo "$1" >> "$HOME/notified"');

    startReply = await agent.send("SessionStart");
    server = Number(scratch.read(".server.pid"));
    registerCleanup(() => void (isRunning(server) && process.kill(server)));
  });

  test("there are six recipes", () => {
    expect(recipes).toHaveLength(6);
  });

  test("a SessionStart rule shows the branch", () => {
    expect(startReply).toEqual({ systemMessage: "You are on main." });
  });

  test("a UserPromptSubmit rule logs the prompt verbatim", async () => {
    await agent.send("UserPromptSubmit", { prompt: "it's $(here)" });
    expect(JSON.parse(readFileSync(getHomePath("prompts.jsonl"), "utf8"))).toMatchObject({
      event: "UserPromptSubmit",
      prompt: "it's $(here)",
    });
  });

  test("a rule builds the PDF after each change and reports a failed build", async () => {
    expect(await agent.edit("paper.tex", "One", "Two")).toBe("");
    expect(scratch.read("build/paper.pdf")).toMatch(/^%PDF/);
    expect(await agent.runShell("sed -i.bak 's/Two/\\\\nope/' paper.tex")).toMatch(
      /^afteredit: failed[^]*\| ! Undefined control sequence/,
    );
    const log = JSON.parse((await scratch.afteredit(["log", "--json"])).stdout);
    expect(log.filter(({ type }) => type === "step").map(({ verdict }) => verdict)).toEqual([
      undefined,
      "failed",
    ]);
  });

  test("a PreToolUse rule denies an edit that shellcheck rejects", async () => {
    const proposeEdit = (new_string) =>
      agent.send("PreToolUse", {
        tool_name: "Edit",
        tool_input: { file_path: "run.sh", old_string: '"$1"', new_string },
      });
    expect((await proposeEdit("$1")).hookSpecificOutput).toMatchObject({
      permissionDecision: "deny",
      permissionDecisionReason: expect.stringMatching(/\| run\.sh:2:6: .*SC2086/),
    });
    expect(await proposeEdit('"$2"')).toEqual({});
  });

  test("a PostToolUseFailure rule sends a notification", async () => {
    await agent.send("PostToolUseFailure", { tool_name: "Read", tool_input: { file_path: "gone" } });
    expect(readFileSync(getHomePath("notified"), "utf8")).toBe("Tool failed: Read\n");
  });

  // This test ends the shared session, so it must be last.
  test("a background server runs until SessionEnd", async () => {
    expect(isRunning(server)).toBe(true);
    await agent.send("SessionEnd");
    await waitUntil(() => !isRunning(server) && !existsSync(scratch.path(".server.pid")));
  });
});

test("with no server, rules fire once, and a SessionEnd rule outlives the hook and is reported at the next session start", async () => {
  const { scratch, agent, getHomePath } = await createRulesProject([
    { on: "PostToolUse", run: 'echo {{tool}} >> "$HOME/log"' },
    {
      on: "SessionEnd",
      run: 'until [ -e "$HOME/go" ]; do sleep 0.05; done; echo stuck; exit 4',
      timeout: 200,
    },
  ]);
  scratch.env.AFTEREDIT_SERVER = "off";
  const [failed, succeeded] = ["Read", "Grep"].map((tool_name) => ({ tool_name, tool_use_id: tool_name }));
  await scratch.afteredit(["hook", "--mid-batch"], {
    input: agent.createPayload("PostToolUseFailure", failed),
  });
  await agent.send("PostToolBatch", { tool_calls: [failed, succeeded] });
  expect(readFileSync(getHomePath("log"), "utf8")).toBe("Grep\n");

  await agent.send("SessionEnd");
  scratch.write({ "../home/go": "" });
  const userMessage = await waitUntil(async () => (await agent.send("SessionStart")).systemMessage);
  expect(userMessage).toMatch(/\(SessionEnd\) exited with 4\.\n {2}\| stuck/);
});

test("without a matching rule, a read, a failed call and SessionEnd start no server", async () => {
  const { scratch, agent } = await createRulesProject([{ on: "Stop", run: "true" }]);
  await agent.read();
  await scratch.afteredit(["hook", "--mid-batch"], {
    input: agent.createPayload("PostToolUseFailure", { tool_name: "Bash" }),
  });
  await agent.send("SessionEnd");
  expect((await readStatus(scratch)).server).toBeNull();
});

test("a rule's change to the edited file is undone with the edit", async () => {
  const rules = [{ on: "PostToolUse", run: "echo signed >> {{file}}" }];
  const { scratch, agent } = await createRulesProject(rules, { "note.txt": "one\n" });
  await (await agent.start()).edit("note.txt", "one", "two");
  await agent.stop();
  expect(scratch.read("note.txt")).toBe("two\nsigned\n");
  expect((await scratch.afteredit(["undo"])).exitCode).toBe(0);
  expect(scratch.read("note.txt")).toBe("one\n");
});
