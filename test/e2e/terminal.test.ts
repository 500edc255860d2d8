import { existsSync } from "node:fs";
import { stripVTControlCharacters } from "node:util";
import { expect, test } from "vitest";
import { waitUntil } from "../support/processes.ts";
import { createScratchProject } from "../support/project.ts";
import { createScriptsProject } from "../support/scripts-project.ts";
import { runOnTerminal } from "../support/terminal.ts";

test("every command's help has an example that uses only existing options", async () => {
  const scratch = await createScratchProject({}, { toolchain: null, git: false });
  const paths = [""];
  for (const path of paths) {
    const { stdout } = await scratch.afteredit([...path.split(" ").filter(Boolean), "--help"]);
    const [help, examples = ""] = stdout.split(/\nExamples?:\n/);
    expect(examples, `afteredit ${path} --help`).toContain(`  afteredit ${path}`);
    const subcommands = [...(help.split("\nCommands:\n")[1] ?? "").matchAll(/^ {2}(\w+)/gm)].map(
      ([, name]) => name,
    );
    paths.push(...subcommands.filter((name) => name !== "help").map((name) => `${path} ${name}`.trim()));
    for (const option of examples.match(/--[\w-]+/g) ?? []) expect(help).toContain(option);
  }
  expect(paths).toEqual(expect.arrayContaining(["init", "hook", "plugin test"]));
});

test("on a terminal, init lists the detected tools and planned files, and waits for confirmation", async () => {
  const manifest = JSON.stringify({ devDependencies: { prettier: "*" } });
  const scratch = await createScratchProject({ "package.json": manifest }, { toolchain: null, git: false });
  const answerPrompt = async (keys) => {
    const { child, getOutput } = runOnTerminal(scratch, ["init"]);
    await waitUntil(() => getOutput().includes("[Y/n]"));
    expect(getOutput()).toMatch(/prettier[^]*afteredit\.json[^]*\.claude\/settings/);
    expect(existsSync(scratch.path("afteredit.json"))).toBe(false);
    child.stdin.write(keys);
    return (await child).stdout;
  };
  for (const refusal of ["n\r", "\x03"])
    expect(await answerPrompt(refusal)).toContain("Nothing was written.");
  await answerPrompt("\r");
  expect(scratch.read("afteredit.json")).toContain("prettier");

  scratch.write({ "afteredit.json": null });
  expect((await runOnTerminal(scratch, ["init", "--yes"]).child).stdout).not.toContain("[Y/n]");
  expect(scratch.read("afteredit.json")).toContain("prettier");
});

test("status, explain and log have colour on a terminal, and none under NO_COLOR", async () => {
  const { scratch, agent } = await createScriptsProject();
  await agent.edit("rate.js", "1", "2");
  for (const [args, expected] of [
    [["status"], /^server +\d+ MB +pid \d+[^]*failed +scripts[^]*expected 1, received 2/],
    [["explain", "rate.js"], /scripts \(test\) owns it/],
    [["log"], /^ +1 .* Edit +failed/],
  ]) {
    const { stdout } = await runOnTerminal(scratch, args).child;
    expect(stdout).toContain("\x1b[");
    expect(stripVTControlCharacters(stdout)).toMatch(expected);
  }
  const { stdout: plain } = await runOnTerminal(scratch, ["status"], { NO_COLOR: "1" }).child;
  expect(plain).toContain("received 2");
  expect(plain).not.toContain("\x1b[");
});
