import {
  chmodSync,
  existsSync,
  lstatSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Agent } from "../support/agent.ts";
import { waitUntil } from "../support/processes.ts";
import { createScratchProject } from "../support/project.ts";

async function createPrettierProject(files = {}, options?) {
  const scratch = await createScratchProject(
    { ".prettierrc": "{}\n", "afteredit.json": '{ "budget": 100 }\n', ...files },
    options,
  );
  return { scratch, agent: await new Agent(scratch).start() };
}

test("case 6: the agent is shown the rewritten lines, and a formatted file keeps its mtime", async () => {
  const { scratch, agent } = await createPrettierProject({ "a.ts": 'const a = "a";\nconst b = "b";\n' });
  const reply = await agent.edit("a.ts", 'const b = "b";', "const b = 'B'");
  expect(reply).toBe(
    'afteredit: passed (prettier: 1 file)\nprettier reformatted a.ts; these lines now read:\n  2| const b = "B";',
  );
  expect(await agent.runShell("ls")).toBe("");

  let written;
  const secondReply = await agent.useTool("Edit", { file_path: "a.ts" }, () => {
    scratch.write({ "a.ts": scratch.read("a.ts").replace('const b = "B";', 'const b = "C";') });
    written = statSync(scratch.path("a.ts"));
  });
  expect(secondReply).toBe("afteredit: passed (prettier: 1 file)");
  expect(statSync(scratch.path("a.ts"))).toMatchObject({ mtimeMs: written.mtimeMs, ino: written.ino });
});

test("a new file is formatted although a command and another edit follow it in its batch", async () => {
  const { scratch, agent } = await createPrettierProject();
  const tool_calls = [
    { tool_name: "Write", tool_input: { file_path: "a.ts", content: "a( 1 )" } },
    { tool_name: "Bash", tool_input: { command: "ls" } },
    { tool_name: "Edit", tool_input: { file_path: "a.ts", old_string: "1", new_string: "2" } },
  ];
  for (const [index, call] of tool_calls.entries()) {
    await agent.send("PreToolUse", call);
    if (index !== 1) scratch.write({ "a.ts": `a( ${index === 0 ? 1 : 2} )` });
  }
  await agent.send("PostToolBatch", { tool_calls });
  expect(scratch.read("a.ts")).toBe("a(2);\n");
});

test("case 6: a slow formatter never overwrites a newer edit", async () => {
  const plugin = `import fs from "node:fs";
    const home = (name) => process.env.HOME + "/" + name;
    async function format(file, text) {
      fs.writeFileSync(home("started"), "");
      while (!fs.existsSync(home("go"))) await new Promise((done) => setTimeout(done, 5));
      return { text: text.toUpperCase() };
    }
    export default { name: "slow", checks: [{ id: "slow", kind: "format", files: ["*.txt"], start: () => ({ format }) }] };`;
  const { scratch, agent } = await createPrettierProject({
    "afteredit.json": '{ "plugins": ["./slow.mjs"], "budget": 100 }',
    "slow.mjs": plugin,
  });
  const reply = agent.write("a.txt", "older");
  await waitUntil(() => existsSync(join(scratch.env.HOME, "started")));
  scratch.write({ "a.txt": "newer" });
  writeFileSync(join(scratch.env.HOME, "go"), "");
  expect(await reply).toMatch(/^afteredit: passed/);
  expect(scratch.read("a.txt")).toBe("NEWER");
});

test("case 8: of 500 files only the ten edited ones are rewritten, and a note outside is skipped", async () => {
  const names = Array.from({ length: 500 }, (_, index) => `src/f${index}.js`);
  const files = Object.fromEntries(names.map((name) => [name, "export const a = 1;\n"]));
  const { scratch, agent } = await createPrettierProject({
    ...files,
    "src/f499.js": "export const a   = 1\n",
    "../note.md": "*  note",
  });
  const edited = names.slice(0, 10);
  for (const name of edited) scratch.write({ [name]: "export const a  =  2\n" });
  const hooks = [...edited, "../note.md"].map((name) =>
    agent.send("PostToolUse", { tool_name: "Edit", tool_input: { file_path: scratch.path(name) } }),
  );
  const replies = JSON.stringify(await Promise.all(hooks));
  expect((await scratch.git("diff", "--name-only")).split("\n")).toEqual(edited);
  for (const name of edited) expect(scratch.read(name)).toBe("export const a = 2;\n");
  expect(scratch.read("../note.md")).toBe("*  note");
  expect(replies).not.toMatch(/note|f499|failed|unverified/);
});

test.each([true, false])(
  "an unformatted file is not reformatted unless it is overwritten completely (git: %s)",
  async (git) => {
    const table = "const a   = 1;\nconst bcd = 2;\n";
    const { scratch, agent } = await createPrettierProject({ "table.js": table }, { git });
    expect(await agent.useTool("Write", { file_path: "table.js", content: "refused" })).toBe("");
    expect(await agent.edit("table.js", "1", "7")).toMatch(/^afteredit: nothing-new/);
    expect(await agent.runShell("echo 'const e   = 3;' >> table.js")).toMatch(/^afteredit: nothing-new/);
    expect(scratch.read("table.js")).toBe(`${table.replace("1", "7")}const e   = 3;\n`);
    await agent.write("table.js", table.replace("1", "5"));
    expect(scratch.read("table.js")).toBe("const a = 5;\nconst bcd = 2;\n");
  },
);

test("a file in the style of a previous config is not reformatted", async () => {
  const { scratch, agent } = await createPrettierProject({ "a.js": "a();\nb(1);\n" });
  for (const number of [1, 2]) {
    await agent.edit("a.js", `${number})`, ` ${number + 1} )`);
    expect(scratch.read("a.js")).toBe(`a();\nb(${number + 1});\n`);
  }
  await agent.write(".prettierrc", '{ "semi": false }\n');
  await agent.edit("a.js", "3)", " 4 )");
  expect(scratch.read("a.js")).toBe("a();\nb( 4 );\n");
});

test("the agent's shell edits are formatted; the user's edits and committed text are not", async () => {
  const clean = "a();\n";
  const { scratch, agent } = await createPrettierProject({
    "agent.js": clean,
    "user.js": clean,
    "git.js": clean,
  });
  scratch.write({ "user.js": "user( )" });
  await agent.runShell("echo 'git( )' > git.js; git commit -qm git git.js; echo 'agent( )' > agent.js");
  expect(["agent.js", "user.js", "git.js"].map((file) => scratch.read(file))).toEqual([
    "agent();\n",
    "user( )",
    "git( )\n",
  ]);
});

test("a syntax error is reported, and the file is formatted once it is fixed", async () => {
  const { scratch, agent } = await createPrettierProject({ "a.js": "a();\n" });
  expect(await agent.edit("a.js", "a();", "a( 1,")).toMatch(
    /^afteredit: failed \(prettier\)\nprettier: a\.js:\d/,
  );
  await agent.edit("a.js", "1,", "1 )");
  expect(scratch.read("a.js")).toBe("a(1);\n");
});

test("mode, symlinks, byte order mark and CRLF are preserved, and other encodings are not modified", async () => {
  const { scratch, agent } = await createPrettierProject({ "real.js": '\uFEFFa("é");\r\nb();\r\n' });
  chmodSync(scratch.path("real.js"), 0o751);
  symlinkSync("real.js", scratch.path("link.js"));
  await agent.edit("link.js", "b();", "b( 2 )");
  expect(scratch.read("real.js")).toBe('\uFEFFa("é");\r\nb(2);\r\n');
  expect(statSync(scratch.path("real.js")).mode & 0o777).toBe(0o751);
  expect(lstatSync(scratch.path("link.js")).isSymbolicLink()).toBe(true);

  const latin1 = Buffer.from("a( 'é' )", "latin1");
  const reply = await agent.useTool("Write", { file_path: "old.js" }, () =>
    writeFileSync(scratch.path("old.js"), latin1),
  );
  expect(reply).toContain("old.js was not formatted: it is not UTF-8");
  expect(readFileSync(scratch.path("old.js"))).toEqual(latin1);
});

test("an installed formatter that the project does not use does not run", async () => {
  const scratch = await createScratchProject({ "package.json": "{}" });
  expect(await (await new Agent(scratch).start()).write("a.js", "a( )")).toBe("");
  expect(scratch.read("a.js")).toBe("a( )");
});

test("of two listed formatters, the one that the project uses formats", async () => {
  const check = `{ id: "other", kind: "format", files: ["*.js"], uses: () => false, start: () => ({ format: () => ({ skipped: "unused" }) }) }`;
  const { scratch, agent } = await createPrettierProject({
    "afteredit.json": '{ "plugins": ["./other.mjs", "prettier"], "budget": 100 }',
    "other.mjs": `export default { name: "other", checks: [${check}] };`,
  });
  await agent.write("a.js", "a( )");
  expect(scratch.read("a.js")).toBe("a();\n");
});

test("a file that is too large to format is unverified only for the current turn", async () => {
  const { agent } = await createPrettierProject();
  expect(await agent.write("big.json", JSON.stringify("x".repeat(3_000_000)))).toContain("larger than 2 MB");
  expect((await agent.stop()).systemMessage).toContain("big.json");
  await agent.submitPrompt();
  expect(await agent.write("a.js", "a();\n")).toBe("afteredit: passed (prettier: 1 file)");
});

const createAlignedSource = (name: string): string =>
  ["a   ", "bb  ", "ccc ", "dddd"].map((suffix) => `const ${name}_${suffix} = 1;\n`).join("");

test("renaming or copying an unformatted file rewrites no line, and a new file is still formatted", async () => {
  const committed = ["renamed", "copied", "edited", "removed"];
  const { scratch, agent } = await createPrettierProject({
    ...Object.fromEntries(committed.map((name) => [`${name}.js`, createAlignedSource(name)])),
    "formatted.js": "a();\nb();\nc();\n",
  });
  scratch.write({ "draft.js": createAlignedSource("draft"), "sample.js": createAlignedSource("sample") });
  await agent.submitPrompt();
  const reply = await agent.runShell(
    [
      "mkdir lib",
      "git mv renamed.js lib/one.js",
      "cp copied.js lib/two.js",
      "sed s/dddd/eeee/ edited.js > lib/three.ts && rm edited.js",
      "mv draft.js lib/four.js",
      "cp sample.js lib/five.js",
      "rm removed.js && echo 'created( )' > lib/created.js",
      "mv formatted.js lib/six.js && echo 'd( )' >> lib/six.js",
    ].join(" && "),
  );
  expect(reply).toMatch(/^afteredit: nothing-new/);
  const expected = {
    "one.js": createAlignedSource("renamed"),
    "two.js": createAlignedSource("copied"),
    "three.ts": createAlignedSource("edited").replace("dddd", "eeee"),
    "four.js": createAlignedSource("draft"),
    "five.js": createAlignedSource("sample"),
    "six.js": "a();\nb();\nc();\nd();\n",
    "created.js": "created();\n",
  };
  for (const [name, content] of Object.entries(expected))
    expect(scratch.read(`lib/${name}`), name).toBe(content);

  await agent.edit("lib/one.js", "dddd", "eeee");
  expect(scratch.read("lib/one.js")).toBe(expected["one.js"].replace("dddd", "eeee"));
});

test("a one-word edit keeps the line endings that git or the host normalized", async () => {
  const mixed = "a();\r\nb();\nc();\r\nd();\n";
  const crlf = "a();\r\nb();\r\nc();\r\n";
  const { scratch, agent } = await createPrettierProject({
    ".gitattributes": "auto/* text=auto\n",
    ".prettierrc": '{ "overrides": [{ "files": "*.ts", "options": { "endOfLine": "lf" } }] }\n',
    "auto/mixed.js": mixed,
    "auto/crlf.ts": crlf,
    "auto/crlf.js": crlf,
    "host.js": mixed,
    "converted.ts": "a();\nb();\n",
  });
  const editScript = `for (const file of process.argv.slice(1))
    fs.writeFileSync(file, fs.readFileSync(file, "utf8").replace("b()", file.endsWith("crlf.js") ? "x( )" : "x()"))`;
  await agent.runShell(`node -e '${editScript}' auto/* && printf 'a();\\r\\nx();\\r\\n' > converted.ts`);
  expect(scratch.read("auto/mixed.js")).toBe(mixed.replace("b", "x"));
  expect(scratch.read("auto/crlf.ts")).toBe(crlf.replace("b", "x"));
  expect(scratch.read("auto/crlf.js")).toBe(crlf.replace("b", "x"));
  expect(scratch.read("converted.ts")).toBe("a();\nx();\n");

  scratch.write({ "host.js": mixed.replace("b", "x") });
  await agent.send("PostToolUse", {
    tool_name: "Edit",
    tool_input: { file_path: scratch.path("host.js"), old_string: "b", new_string: "x" },
    tool_response: { originalFile: mixed.replaceAll("\r", "") },
  });
  expect(scratch.read("host.js")).toBe(mixed.replace("b", "x"));
});
