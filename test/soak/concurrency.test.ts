// Concurrent activity: many agents, two work trees, a large branch switch, and a package install.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { Agent } from "../support/agent.ts";
import { waitUntil } from "../support/processes.ts";
import { linkToolchain } from "../support/repo.ts";
import { createScriptPair } from "../support/scripts-project.ts";
import { defineFaultTest } from "./support/fault-test.ts";
import { FAILED, PASSED } from "./support/soak-fixture.ts";

const createRange = (length) => Array.from({ length }, (_, index) => index);

defineFaultTest("16 concurrent hooks, from 4 subagents in each of 4 sessions", {}, async (fixture) => {
  const { scratch } = fixture;
  await fixture.createProject({
    files: Object.assign({}, ...createRange(16).map((index) => createScriptPair(`part${index}`))),
  });
  const sessions = createRange(4).map(() => new Agent(scratch));
  const agents = sessions.flatMap(({ sessionId, promptId }) =>
    createRange(4).map((index) =>
      Object.assign(new Agent(scratch, { agentId: `sub${index}` }), {
        sessionId,
        promptId,
      }),
    ),
  );
  // No server is running in the first round.
  for (let round = 0; round < 3; round++) {
    await Promise.all(
      agents.map((agent, index) =>
        fixture.editAndVerify(fixture.random() < 0.5, { agent, file: `part${index}.js`, isConcurrent: true }),
      ),
    );
    await waitUntil(() => fixture.listProcesses("server").length === 1);
    await fixture.expectNoDataLoss();
  }
  expect(await sessions[0].runShell("git checkout -q -- 'part*.js'")).toMatch(PASSED);
  await fixture.expectRecovery();
});

defineFaultTest("two concurrent worktrees that share one audit log", {}, async (fixture) => {
  const { scratch, agent } = fixture;
  await fixture.start({ config: { history: { log: join(scratch.base, "shared.jsonl") } } });
  const otherWorktree = join(scratch.base, "other");
  await scratch.git("worktree", "add", "--quiet", otherWorktree);
  const secondAgent = await new Agent(scratch, { cwd: otherWorktree }).start();
  for (const round of createRange(6)) {
    await Promise.all([
      fixture.editAndVerify(round % 2 === 0, { agent }),
      fixture.editAndVerify(round % 2 === 1, {
        agent: secondAgent,
        file: "../other/rate.js",
        isLogged: false,
      }),
    ]);
  }
  const { stdout } = await scratch.afteredit(["log", "--json"], { cwd: otherWorktree });
  expect(JSON.parse(stdout).filter(({ type }) => type === "step")).toHaveLength(6);
  expect(fixture.listProcesses("server")).toHaveLength(2);
  await scratch.git("worktree", "remove", "--force", otherWorktree);
  await fixture.expectNoProcesses(({ command }) => !command.includes(otherWorktree));
  await fixture.expectRecovery();
});

defineFaultTest(
  "a branch switch changes 5,000 files",
  { memoryLimitsMb: { server: 512 } },
  async (fixture) => {
    const { scratch, agent } = fixture;
    const createManyFiles = (value) =>
      Object.fromEntries(
        createRange(5000).map((index) => [
          `many/${index % 100}/${index}.js`,
          `exports.v${index} = ${value};  \n`,
        ]),
      );
    await fixture.createProject({ files: createManyFiles(1) });
    await scratch.git("switch", "--quiet", "--create", "other");
    scratch.write({ ...createManyFiles(2), "rate.js": "exports.value = 77;\n" });
    await scratch.git("commit", "--quiet", "--message=other", "many", "rate.js");
    await scratch.git("switch", "--quiet", "main");
    await agent.start();
    const startTime = performance.now();
    expect(await agent.runShell("git switch -q other")).toMatch(/^afteredit: failed[^]*received 77/);
    const seconds = (performance.now() - startTime) / 1000;
    expect(await scratch.git("status", "--porcelain", "many"), "files from git are not reformatted").toBe("");
    expect((await scratch.afteredit(["undo"])).exitCode).toBe(0);
    expect(await scratch.git("diff", "--name-only", "main")).toBe("notes.txt");
    await scratch.git("checkout", "--quiet", "other", "--", "many", "rate.js");
    // The user switches back between two prompts.
    await scratch.git("switch", "--quiet", "main");
    await agent.submitPrompt();
    await fixture.expectRecovery();
    return `the switch with its hooks ${seconds.toFixed(1)} s`;
  },
);

defineFaultTest("npm install during a run of jest", {}, async (fixture) => {
  const { scratch, agent } = fixture;
  const packTarball = async (version) => {
    const directory = join(scratch.base, `unit-${version}`);
    mkdirSync(directory);
    writeFileSync(
      join(directory, "package.json"),
      JSON.stringify({ name: "unit", version: `${version}.0.0` }),
    );
    writeFileSync(join(directory, "index.js"), `module.exports = ${version};`);
    await scratch.run(["npm", "pack", "--offline"], { cwd: directory });
    return join(directory, `unit-${version}.0.0.tgz`);
  };
  const [one, two] = await Promise.all([packTarball(1), packTarball(2)]);
  const formatInstallCommand = (file) =>
    `npm install --offline --no-audit --no-fund --no-update-notifier ${file}`;
  const installAsUser = async (file) =>
    expect((await scratch.run(["sh", "-c", formatInstallCommand(file)])).exitCode).toBe(0);
  // Link jest into the parent directory, where npm does not prune it.
  linkToolchain(scratch.base, "current", ["jest"]);
  scratch.write({ "package.json": '{ "scripts": { "test": "jest" } }' });
  await installAsUser(one);
  const test = `const fs = require("fs");
test("rate", async () => {
  const unit = require("unit");
  fs.writeFileSync(process.env.HOME + "/loaded", "");
  while (fs.existsSync(process.env.HOME + "/hold")) await new Promise((go) => setTimeout(go, 20));
  expect("received " + require("./rate").value).toBe("received " + unit);
}, 200000);`;
  const files = { "rate.js": "exports.value = 1;\n", "rate.test.js": test };
  await fixture.start({ config: { plugins: ["jest"] }, files });
  await fixture.editAndVerify(true);

  scratch.write({ "../home/hold": "", "../home/loaded": null });
  // A change of only the comment would reuse the test's previous result.
  const pendingReply = agent.write(
    "rate.js",
    `${fixture.createNextContent(true).text}exports.more = true;\n`,
  );
  await waitUntil(async () => (await scratch.run(["test", "-e", "../home/loaded"])).exitCode === 0);
  await installAsUser(two);
  scratch.write({ "../home/hold": null });
  await pendingReply;
  // This value passed with the previous version of the package.
  expect(await agent.write("rate.js", fixture.createNextContent(true).text)).toMatch(FAILED);
  expect(await agent.runShell(formatInstallCommand(one))).toMatch(PASSED);

  for (let round = 0; round < 3; round++) {
    const reinstall = scratch.run(["npm", "ci", "--offline", "--no-audit", "--no-update-notifier"]);
    await new Promise((resolve) => setTimeout(resolve, fixture.random() * 800));
    expect(await agent.write("rate.js", fixture.createNextContent(false).text)).not.toMatch(PASSED);
    expect((await reinstall).exitCode).toBe(0);
    await fixture.expectRecovery();
  }
});
