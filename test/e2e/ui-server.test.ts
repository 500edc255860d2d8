import { existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { Agent } from "../support/agent.ts";
import { createScratchProject } from "../support/project.ts";
import { startUi } from "../support/ui.ts";
import { registerCleanup, setUpSuite } from "../support/suite-fixture.ts";

async function startUiProject(files, args?, prepare?) {
  const scratch = await createScratchProject(files, { toolchain: null });
  prepare?.(scratch);
  const ui = await startUi(scratch, args);
  registerCleanup(ui.stop);
  const getJson = async (path) => (await fetch(`${ui.api}/${path}`)).json();
  const postJson = async (path, body, headers = {}) => {
    const response = await fetch(`${ui.api}/${path}`, {
      method: "POST",
      body: JSON.stringify(body),
      headers,
    });
    return `${response.status} ${await response.text()}`;
  };
  return { scratch, ui, getJson, postJson };
}

const getHttpStatus = (url, headers = {}) =>
  new Promise((resolve) => get(url, { headers }, (response) => resolve(response.resume().statusCode)));

describe("access control", () => {
  const outputs = ["out.svg", ".env", "to-env.txt", "outside.txt", ".git/config", "later.txt"];
  const rules = outputs.map((fetchOutput) => ({ on: "Stop", run: "true", output: fetchOutput }));
  let scratch, ui, getJson, postJson;
  const fetchOutput = (path) => fetch(`${ui.api}/output?${new URLSearchParams({ path })}`);

  setUpSuite(async () => {
    ({ scratch, ui, getJson, postJson } = await startUiProject(
      {
        "afteredit.json": JSON.stringify({ plugins: [], rules }),
        "out.svg": "<svg/>",
        ".env": "A=1",
        "a.txt": "a",
      },
      [],
      (scratch) => {
        for (const opener of ["xdg-open", "open"]) scratch.shadow(opener, 'echo "$1" > "$HOME/opened"');
      },
    ));
    writeFileSync(join(scratch.base, "outside.txt"), "outside");
    symlinkSync(join(scratch.base, "outside.txt"), scratch.path("outside.txt"));
    symlinkSync(".env", scratch.path("to-env.txt"));
  });

  test("a request without the token is rejected", async () => {
    const wrongToken = "0".repeat(ui.token.length);
    for (const path of [
      "/",
      "//",
      "/?token=",
      `/?token=${wrongToken}`,
      "/app.js",
      "/api/state",
      `/${wrongToken}/api/state`,
      "/frame",
    ])
      expect(await getHttpStatus(ui.origin + path), path).toBe(401);
    expect((await fetch(`${ui.origin}/frame`, { method: "POST", body: "path=out.svg" })).status).toBe(401);
  });

  test("a request with another Host header is rejected", async () => {
    expect(await getHttpStatus(ui.url, { host: "example.test" })).toBe(403);
  });

  test("a cross-origin POST is rejected and runs nothing", async () => {
    for (const origin of ["http://example.test", "null"])
      expect(await postJson("try", { rule: { on: "Stop", run: "touch ran" } }, { origin })).toMatch(/^403/);
    expect(existsSync(scratch.path("ran"))).toBe(false);
  });

  test("the page has a referrer policy and a strict content security policy", async () => {
    const { headers } = await fetch(ui.url);
    expect(headers.get("referrer-policy")).toBe("no-referrer");
    expect(headers.get("content-security-policy")).toMatch(/^default-src 'none'(?!.*unsafe)/);
  });

  test("a path outside the asset directory is not served", async () => {
    expect(await getHttpStatus(`${ui.origin}/${ui.token}/..%2fcli.cjs`)).toBe(404);
  });

  test("an output is served in a sandbox", async () => {
    expect((await fetchOutput("out.svg")).headers.get("content-security-policy")).toMatch(/^sandbox;/);
  });

  test("only declared, unguarded outputs in the work tree are served", async () => {
    for (const path of [...outputs.slice(1), "a.txt", "../outside.txt", scratch.path("a.txt")])
      expect((await fetchOutput(path)).status, path).toBe(404);
    const servedOutputs = (await getJson("state")).state.outputs.filter(({ version }) => version);
    expect(servedOutputs.map(({ path }) => path)).toEqual(["out.svg"]);
  });

  test("the browser's command line gets a single-use URL", async () => {
    const openedUrl = await vi.waitFor(
      () => /^(.+)\n/.exec(readFileSync(join(scratch.env.HOME, "opened"), "utf8"))[1],
      { timeout: 120_000 },
    );
    expect(openedUrl).not.toContain(ui.token);
    expect((await fetch(openedUrl)).url).toBe(ui.url);
    expect(await getHttpStatus(openedUrl)).toBe(401);
  });

  // This test stops the shared server, so it must be last.
  test("the server exits with code 0 on SIGTERM", async () => {
    expect((await ui.stop()).exitCode).toBe(0);
  });
});

describe("changes from the panel", () => {
  const config = (plugins, rule) =>
    `\uFEFF{\r\n  // Ours.\r\n  "plugins": [${plugins}],\r\n  "rules": [\r\n    {\r\n      "on": "PostToolUse", // Each edit.\r\n${rule}\r\n    }\r\n  ]\r\n}\r\n`;
  const original = config('"gofmt"', '      "matcher": "Edit",\r\n      "run": "true"');
  let edits, revertedText, editedText, outputs, staleUndo, undo, timeline;

  setUpSuite(async () => {
    const { scratch, getJson, postJson } = await startUiProject({
      "afteredit.json": original,
      ".env": "KEY=hunter2hunter2\n",
    });
    const edit = async (path, body) => postJson(path, { version: (await getJson("hooks")).version, ...body });
    const { version } = await getJson("hooks");

    edits = {
      // `go` is also the name of a stack, which includes gofmt.
      enablePlugin: await edit("plugin", { name: "go", enabled: true }),
      staleVersion: await postJson("rule", { version, index: 0 }),
      disablePlugin: await edit("plugin", { name: "go", enabled: false }),
      invalidMatcher: await edit("rule", { rule: { on: "Stop", run: "true", matcher: "(" } }),
      malformedBody: await postJson("rule", "text"),
      addRule: await edit("rule", { rule: { on: "Stop", run: ["true"] } }),
      deleteRule: await edit("rule", { index: 1 }),
    };
    revertedText = scratch.read("afteredit.json");
    await edit("rule", { index: 0, rule: { on: "PostToolUse", run: "cat .env; false", output: "out.txt" } });
    editedText = scratch.read("afteredit.json");

    const agent = await new Agent(scratch).submitPrompt();
    await agent.write("a.txt", "a\n");
    await agent.write("b.txt", "b\n");
    staleUndo = { response: await postJson("undo", { step: 1, last: 1 }), fileText: scratch.read("a.txt") };
    outputs = (await getJson("state")).state.outputs;
    await scratch.afteredit(["stop"]);
    undo = {
      response: await postJson("undo", { step: 2, last: 2 }),
      hasFile: existsSync(scratch.path("b.txt")),
    };
    timeline = await getJson("timeline?search=B.TXT");
  });

  test("adding and removing a plugin and a rule restores the original config text", () => {
    expect(edits.enablePlugin).toMatch(/^200/);
    expect(edits.disablePlugin).toMatch(/^200/);
    expect(edits.addRule).toMatch(/^200/);
    expect(edits.deleteRule).toMatch(/^200/);
    expect(revertedText).toBe(original);
  });

  test("a rule edit preserves the rest of the config file", () => {
    expect(editedText).toBe(
      config('"gofmt"', '      "run": "cat .env; false",\r\n      "output": "out.txt"'),
    );
  });

  test("an edit of a stale config version is rejected", () => {
    expect(edits.staleVersion).toMatch(/^409 afteredit.json has changed/);
  });

  test("an invalid edit is rejected", () => {
    expect(edits.invalidMatcher).toMatch(/^400 matcher: /);
    expect(edits.malformedBody).toMatch(/^400 The request is malformed/);
  });

  test("a stale undo is rejected", () => {
    expect(staleUndo.response).toMatch(/^409 Step 2 has come/);
    expect(staleUndo.fileText).toBe("a\n");
  });

  test("secrets in a rule's error are masked", () => {
    expect(outputs[0].errors).toMatchObject([{ message: "The rule exited with 1.\nKEY=[guarded]" }]);
  });

  test("undo works after the work tree's server has stopped", () => {
    expect(undo.response).toMatch(/^200/);
    expect(undo.hasFile).toBe(false);
  });

  test("the timeline search matches file names case-insensitively", () => {
    expect(timeline.entries).toMatchObject([
      { title: "undo of step 2" },
      { title: "Write", verdict: "failed" },
    ]);
  });
});

test("undo keeps a rule that was saved in the UI during a shell command", async () => {
  const { scratch, getJson, postJson } = await startUiProject({
    "afteredit.json": '{ "plugins": [] }',
    "a.txt": "0",
  });
  const agent = await new Agent(scratch).submitPrompt();
  await agent.useTool("Bash", { command: "./script" }, async () => {
    scratch.write({ "a.txt": "1" });
    await postJson("rule", { version: (await getJson("hooks")).version, rule: { on: "Stop", run: "true" } });
  });
  expect((await scratch.afteredit(["undo"])).exitCode).toBe(0);
  expect([scratch.read("a.txt"), scratch.read("afteredit.json")]).toEqual([
    "0",
    expect.stringContaining("Stop"),
  ]);
});
