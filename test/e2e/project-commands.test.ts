// The tests clear the database that DB names, by default dev.db, so a run in the wrong environment destroys data.
import { existsSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Agent } from "../support/agent.ts";
import { createScratchProject } from "../support/project.ts";

const EXECUTABLES = { jest: "jest/bin/jest.js", vitest: "vitest/vitest.mjs", dotenv: "dotenv-cli/cli.js" };

async function createApplication(runner, scripts, files = {}) {
  const scratch = await createScratchProject({
    ".gitignore": "node_modules\n*.db\n.env*\ndist\n",
    "afteredit.json": JSON.stringify({ budget: 200 }),
    "package.json": JSON.stringify({ devDependencies: { [runner]: "*" }, scripts }),
    ".env.test": "export DB=test.db\n",
    "dev.db": "customers",
    "price.js": "exports.price = 1;\n",
    "test/price.test.js": `const fs = require("node:fs");
test("price", () => {
  fs.appendFileSync(process.env.HOME + "/runs", "x");
  fs.writeFileSync(process.env.DB ?? "dev.db", "");
  expect(require("../price.js").price).toBe(1);
});
`,
    ...files,
  });
  mkdirSync(scratch.path("node_modules/.bin"));
  for (const [name, path] of Object.entries(EXECUTABLES))
    symlinkSync(join("..", path), scratch.path(`node_modules/.bin/${name}`));
  const runLog = join(scratch.env.HOME, "runs");
  const getRunCount = () => (existsSync(runLog) ? readFileSync(runLog, "utf8").length : 0);
  return { scratch, getRunCount, agent: await new Agent(scratch).start() };
}

test.for([
  ["jest", "dotenv -e .env.test -- jest"],
  ["jest", ". ./.env.test && jest"],
  ["vitest", "node --env-file=.env.test node_modules/vitest/vitest.mjs run --globals"],
])("%s runs warm in the environment of `%s`", async ([runner, script]) => {
  const { scratch, agent } = await createApplication(runner, { test: script });
  const reply = await agent.edit("price.js", "1", "2");
  expect(reply).toContain(`afteredit: failed (${runner})`);
  expect(reply).toContain("Reproduce: npm run test");
  expect([scratch.read("dev.db"), scratch.read("test.db")]).toEqual(["customers", ""]);
});

test("a wrapper script runs as written, once, at stop, and jest never runs bare", async () => {
  const files = { "scripts/test.sh": "export DB=test.db\nexec jest\n" };
  const { scratch, agent, getRunCount } = await createApplication(
    "jest",
    { test: "sh scripts/test.sh" },
    files,
  );
  expect(await agent.edit("price.js", "1", "2")).toMatch(
    /^afteredit: unverified \(command\/test\)\n.*\(deferred\): `npm run test` runs when you finish/,
  );
  expect(await agent.write("README.md", "# Prices\n")).not.toContain("failed");
  await agent.edit("price.js", "2", "3");
  expect(getRunCount()).toBe(0);

  const blocked = await agent.stop();
  expect(blocked).toMatchObject({
    decision: "block",
    reason: expect.stringMatching(
      /npm run test\n.*exited with code 1[^]*Received: 3[^]*Reproduce: npm run test/,
    ),
  });
  expect(await agent.edit("price.js", "3", "1 + 0")).toContain("(deferred)");
  expect(getRunCount()).toBe(1);
  expect(await agent.stop()).toEqual({});
  await agent.submitPrompt();
  expect(await agent.stop()).toEqual({});
  expect([getRunCount(), scratch.read("dev.db")]).toEqual([2, "customers"]);

  expect(await scratch.check(["price.js"])).toMatchObject({
    verdict: "passed",
    checks: [{ id: "command/test", checked: 1 }],
  });
});

test("a command failure of unknown age blocks one stop of a conversation, and another failure blocks again", async () => {
  const files = { "check.sh": "cat failure.txt; exit 1\n", "failure.txt": "error: first\n" };
  const { agent } = await createApplication("jest", { test: "sh check.sh" }, files);
  const runTurn = async (file, from, to) => {
    await agent.submitPrompt();
    await agent.edit(file, from, to);
    return agent.stop();
  };
  const createBlock = (text) => ({ decision: "block", reason: expect.stringContaining(text) });
  const notice = { systemMessage: expect.stringMatching(/Still failing \(may predate.*error: first/) };

  expect(await runTurn("price.js", "1", "2")).toMatchObject(createBlock("error: first"));
  expect(await agent.stop()).toEqual(notice);
  expect(await runTurn("price.js", "2", "3")).toEqual(notice);
  expect(await runTurn("price.js", "3", "4")).toEqual(notice);
  expect(await runTurn("failure.txt", "first", "second")).toMatchObject(createBlock("error: second"));
});

test("a reply that waits for a lint command still says what has passed", async () => {
  const { agent } = await createApplication("jest", {
    test: "DB=test.db jest",
    lint: "node --check price.js",
  });
  expect(await agent.edit("price.js", "1", "1 + 0")).toMatch(
    /^afteredit: unverified \(command\/lint\)\nPassed: jest: 1 test/,
  );
  expect(await agent.stop()).toEqual({});
});

test("a command whose program is missing is unverified, not the agent's failure", async () => {
  const { scratch } = await createApplication("jest", { test: "doppler run -- jest" });
  expect(await scratch.check(["price.js"])).toMatchObject({
    verdict: "unverified",
    checks: [{ id: "command/test", reason: "tool-missing" }],
  });
  expect(scratch.read("dev.db")).toBe("customers");
});

test("pretest builds what the tests import, and each call of a chain is checked with node_modules/.bin on PATH", async () => {
  const scripts = {
    pretest: "node --check price.js && mkdir -p dist && cp price.js dist/",
    test: "jest unit/ && jest api/",
  };
  const { scratch, agent } = await createApplication("jest", scripts, {
    "unit/bin.test.js": 'test("bin", () => void require("node:child_process").execSync("dotenv -p HOME"));\n',
    "api/dist.test.js": 'test("built price", () => expect(require("../dist/price.js").price).toBe(1));\n',
  });
  expect(await agent.edit("price.js", "1", "1 + 0")).toMatch(/^afteredit: passed \(jest: 2 tests/);
  expect(await agent.edit("price.js", "1 + 0", "2")).toMatch(/^afteredit: failed \(jest\)\n.*built price/);
  expect(await agent.edit("price.js", "2", "(")).toMatch(
    /^afteredit: failed[^]*node --check price.js\n.*exited with code 1/,
  );
  // The command leaves test/ out.
  expect(scratch.read("dev.db")).toBe("customers");
});

test("a check whose `when` is stop runs only then, with the configured variables", async () => {
  const config = { budget: 200, checks: { jest: { when: "stop", env: { DB: "test.db" } } } };
  const { scratch, agent, getRunCount } = await createApplication(
    "jest",
    {},
    { "afteredit.json": JSON.stringify(config) },
  );
  expect(await agent.edit("price.js", "1", "2")).toContain("jest is unverified (deferred)");
  expect(getRunCount()).toBe(0);
  expect(await agent.stop()).toMatchObject({
    decision: "block",
    reason: expect.stringContaining("test/price.test.js"),
  });
  expect(scratch.read("dev.db")).toBe("customers");
});

test("init and doctor list the commands, and doctor does not call an unchecked test command well", async () => {
  const scripts = { test: "jest --ci", lint: "xo", "test:e2e": "cypress run" };
  const { scratch } = await createApplication("jest", scripts);
  const { stdout } = await scratch.afteredit(["init", "--yes"]);
  expect(stdout).toMatch(
    /At each edit:\n {2}jest, as `jest --ci` \(script "test" in package.json\)\nAt stop:\n {2}command\/lint, as `npm run lint`.*no plugin runs `xo`\nNot checked:\n {2}script "test:e2e"/,
  );
  const doctor = await scratch.afteredit(["doctor"]);
  expect([doctor.exitCode, doctor.stdout.split("\n").at(-1)]).toEqual([
    0,
    "No problems, but 1 test command is not checked.",
  ]);

  scratch.write({ "package.json": JSON.stringify({ scripts: { test: "karma start --watch" } }) });
  const unchecked = await scratch.afteredit(["doctor"]);
  expect(unchecked.exitCode).toBe(1);
  expect(unchecked.stdout).toMatch(/problem +Not checked: script "test" in package.json: .*it watches files/);
});

test("doctor reports a command whose package manager is not on PATH", async () => {
  const scratch = await createScratchProject(
    { "package.json": JSON.stringify({ scripts: { test: "node --test" } }), "pnpm-lock.yaml": "" },
    { toolchain: null },
  );
  await scratch.keepOnPath("git");
  const { stdout } = await scratch.afteredit(["doctor"]);
  expect(stdout).toMatch(/problem +At stop: command\/test, as `pnpm run test`.*\n +fix: Install pnpm/);
});
