import { describe, expect, test } from "vitest";
import { Agent } from "../../../test/support/agent.ts";
import { createBaselineConfig } from "../../../test/support/baseline-scenario.ts";
import { readStatus } from "../../../test/support/processes.ts";
import { createScratchProject } from "../../../test/support/project.ts";

const FAILING_SOURCE = `${"# filler\n".repeat(18)}def total():\n    return missing\n`;

async function startAgent(config = {}) {
  const files = {
    "ruff.toml": 'lint.select = ["F"]\n',
    "old.py": FAILING_SOURCE,
    "cart.py": "def total():\n    return 1\n",
  };
  const settings = JSON.stringify({
    ...JSON.parse(createBaselineConfig("ruff")["afteredit.json"]),
    ...config,
  });
  const scratch = await createScratchProject({ ...files, "afteredit.json": settings }, { toolchain: null });
  return { scratch, agent: await new Agent(scratch).start() };
}

describe.each([
  ["a baseline run", {}],
  ["the previous content", { baseline: 0 }],
])("with ages from %s", (_, config) => {
  test("case 1: an error remains new after a further edit and a server restart", async () => {
    const { scratch, agent } = await startAgent(config);
    expect(await agent.edit("cart.py", "return 1", "return price")).toMatch(/^afteredit: failed/);
    expect(await agent.edit("cart.py", "def", "# Sums it up.\ndef")).toMatch(/^afteredit: failed/);
    await scratch.afteredit(["stop"]);
    const { decision, reason } = await agent.stop();
    expect(decision).toBe("block");
    expect(reason).toMatch(/cart\.py:3:12 F821/);
    expect(reason).not.toContain("predate");
  });

  test("case 3: an old error that has moved remains old, and a second identical error is new", async () => {
    const { scratch, agent } = await startAgent(config);
    expect(await agent.edit("old.py", "# filler\n", "a = 1\nb = 2\nc = 3\nd = 4\ne = 5\n# filler\n")).toMatch(
      /^afteredit: nothing-new.*\n1 already failing/,
    );
    await agent.edit("old.py", "e = 5", "e = missing");
    expect((await readStatus(scratch)).open[0].findings).toMatchObject([
      { line: 5, age: "new" },
      { line: 25, age: "old" },
    ]);
  });

  test("a temporary syntax error does not make an old error new, and a suppression is reported", async () => {
    const { agent } = await startAgent(config);
    expect(await agent.edit("old.py", "total():", "total(:")).toMatch(/^afteredit: failed/);
    expect(await agent.edit("old.py", "total(:", "total():")).toMatch(/^afteredit: nothing-new/);
    const notice =
      "Weakened: ruff: F821 in old.py went away when a suppression comment was added on line 20.";
    expect(await agent.edit("old.py", "missing", "missing  # noqa: F821")).toContain(notice);
    expect((await agent.stop()).systemMessage).toContain(notice);
  });
});

test("case 5: an unused import is deferred, and is reported at stop if it is still unused", async () => {
  const { scratch, agent } = await startAgent();
  const reply = await agent.edit("cart.py", "def", "import math\nimport os\n\n\ndef");
  expect(reply).toMatch(/^afteredit: passed .*2 findings deferred until you finish\)$/);
  expect(await agent.edit("cart.py", "1", "math.pi")).toMatch(/^afteredit: passed .*1 finding deferred/);
  expect(scratch.read("cart.py")).toContain("import math\nimport os\n");
  expect((await agent.stop()).reason).toMatch(/^afteredit: failed[^]*cart\.py:2:8 F401/);
});

test("relaxed settings, an ignore list and removal of the check are each reported as weakened", async () => {
  const { agent } = await startAgent();
  await agent.edit("cart.py", "return 1", "return price");
  expect(await agent.edit("ruff.toml", '"F"', '"F4"')).toContain(
    "F821 in cart.py went away when ruff.toml was changed",
  );
  expect(await agent.edit("ruff.toml", '"F4"', '"F"')).toMatch(
    /^afteredit: failed[^]*cart\.py[^]*1 already failing/,
  );
  const removedCheckReply =
    /^afteredit: unverified[^]*Weakened: ruff: The check was removed .* while it was failing/;
  expect(await agent.edit("afteredit.json", '"ruff"', '"gofmt"')).toMatch(removedCheckReply);
  expect(await agent.edit("afteredit.json", '"gofmt"]', '"ruff"],"ignore":["cart.py"]')).toContain(
    'The errors in cart.py went away when it was put under "ignore"',
  );
});

test("a renamed file keeps its old errors, and the errors of a new file are new", async () => {
  const { scratch, agent } = await startAgent();
  const runScript = (text) =>
    agent.useTool("Bash", { command: "./script" }, () => scratch.run(["sh", "-c", text]));
  expect(await runScript("mv old.py older.py")).toMatch(/^afteredit: nothing-new/);
  await runScript("echo 'print(missing)' > fresh.py");
  expect((await readStatus(scratch)).open[0].findings).toMatchObject([
    { file: "older.py", age: "old" },
    { file: "fresh.py", age: "new" },
  ]);
});

test("check ages lint findings against HEAD, or the merge base", async () => {
  const { scratch } = await startAgent();
  const getExitCode = async (...args) => (await scratch.afteredit(["check", ...args])).exitCode;
  scratch.write({ "old.py": `x = 1\n${FAILING_SOURCE}` });
  expect((await scratch.check()).verdict).toBe("nothing-new");
  expect([await getExitCode(), await getExitCode("--fail-on-old")]).toEqual([0, 1]);
  await scratch.git("switch", "--create", "topic");
  scratch.write({ "old.py": `x = other\n${FAILING_SOURCE}` });
  await scratch.commit();
  const { checks } = JSON.parse((await scratch.afteredit(["check", "--json", "--since", "main"])).stdout);
  expect(checks.flatMap(({ findings }) => findings.map(({ age }) => age))).toEqual(["new", "old"]);
});
