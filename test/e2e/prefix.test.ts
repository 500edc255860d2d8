import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { createContainer } from "../support/container.ts";
import { isRunning, waitUntil } from "../support/processes.ts";
import { createScratchProject } from "../support/project.ts";
import { readSample } from "../support/samples.ts";
import { setUpSuite } from "../support/suite-fixture.ts";

const TAX = "src/billing/tax.py";

/** Creates a project whose tools are on PATH only inside the container. */
async function createContainerProject(files, plugins, programs?) {
  const scratch = await createScratchProject(files, { toolchain: null });
  const sandbox = await createContainer(scratch, programs);
  const configure = (changes = {}, config = {}) => {
    const names = plugins.map((plugin) => plugin.replace(/^\.\/|\.mjs$/g, ""));
    const prefix = Object.fromEntries(names.map((name) => [name, { ...sandbox.prefix, ...changes }]));
    scratch.write({ "afteredit.json": JSON.stringify({ plugins, prefix, ...config }) });
  };
  configure();
  await scratch.keepOnPath("git", "sh");
  const runChecks = async (...names) =>
    Object.fromEntries((await scratch.check(names)).checks.map((check) => [check.id, check]));
  return { scratch, sandbox, configure, checks: runChecks };
}

describe("a container without Node.js", () => {
  let scratch, sandbox, configure, runChecks, paths, ruff, pytest;

  setUpSuite(async () => {
    ({
      scratch,
      sandbox,
      configure,
      checks: runChecks,
    } = await createContainerProject(readSample("billing"), ["ruff", "pytest"], ["ruff"]));
    paths = `A = "/mnt/src"\nB = "${scratch.root}"\n`;
    scratch.write({ [TAX]: `${paths}C = nope( )\n` });
    ({ ruff, pytest } = await runChecks(TAX));
  });

  test("ruff reports findings with a reproduce command that works", async () => {
    expect(ruff.findings).toMatchObject([{ file: TAX, line: 3, rule: "F821" }]);
    expect(ruff.reproduce).toContain("enter --chdir /mnt ruff check");
    expect((await scratch.run(["sh", "-c", ruff.reproduce])).stdout).toContain("F821");
  });

  test("pytest is reported as tool-missing", () => {
    expect(pytest).toMatchObject({
      reason: "tool-missing",
      message: expect.stringContaining("Node.js 20.19"),
    });
  });

  test("ruff formats a file without translating the paths in its content", async () => {
    configure({}, { plugins: ["ruff"], prefix: { ruff: sandbox.prefix } });
    await scratch.afteredit(["check", "--write", TAX]);
    expect(scratch.read(TAX)).toBe(`${paths}C = nope()\n`);
  });

  test("container errors give unverified, and ruff does not run on the host", async () => {
    scratch.shadow("ruff", 'echo > "$HOME/ran-here"');
    const expectUnverified = async (pattern) => {
      const all = Object.values(await runChecks(TAX));
      expect(all.map(({ verdict }) => verdict)).toEqual(["unverified", "unverified", "unverified"]);
      for (const { message } of all) expect(message).toMatch(pattern);
    };
    configure({ run: ["sh", "-c", 'exec "$@" < /dev/null', "sh", ...sandbox.prefix.run] });
    await expectUnverified(/needs -i/);
    configure({ run: ["true"] });
    scratch.shadow("true", "exit 0");
    await expectUnverified(/No result was received/);
    configure();
    sandbox.stop();
    await expectUnverified(/container app is not running/);
    expect(existsSync(join(scratch.env.HOME, "ran-here"))).toBe(false);
  });

  test("a prefix for an unknown plugin is a config error", async () => {
    configure({}, { prefix: { rough: sandbox.prefix } });
    expect((await scratch.afteredit(["check"])).stderr).toContain(
      'afteredit.json:1: prefix.rough: "rough" is not an enabled',
    );
  });
});

test("pytest runs entirely in the container, without the caller's variables, and a stale copy is not-covered", async () => {
  const probe =
    'import os\n\n\ndef test_inside():\n    assert (os.getcwd(), os.getenv("SECRET")) == ("/mnt", None)\n';
  const {
    scratch,
    sandbox,
    configure,
    checks: runChecks,
  } = await createContainerProject({ ...readSample("billing"), "tests/test_box.py": probe }, ["pytest"]);
  scratch.env.SECRET = "1";
  expect((await runChecks("tests/test_box.py")).pytest).toMatchObject({ verdict: "passed", checked: 1 });

  await scratch.git("clone", "--quiet", ".", join(sandbox.home, "copy"));
  scratch.write({ [TAX]: scratch.read(TAX).replace("20", "25") });
  const { pytest } = await runChecks(TAX);
  expect(pytest.findings).toContainEqual(
    expect.objectContaining({ file: "tests/test_tax.py", line: expect.any(Number) }),
  );
  expect(JSON.stringify(pytest.findings)).not.toContain("/mnt");

  configure({ paths: { ".": "/srv/copy" } });
  expect((await runChecks(TAX)).pytest).toMatchObject({ verdict: "unverified", reason: "not-covered" });
  await waitUntil(() => !readdirSync(sandbox.home).some((name) => name.startsWith("afteredit-")));
});

test("pdflatex, which shares files with its tool, runs in the container, and its PDF reaches the work tree", async () => {
  const files = { "a.tex": "\\documentclass{article}\\begin{document}A\\end{document}\n" };
  const { scratch, checks: runChecks } = await createContainerProject(files, ["pdflatex"]);
  const { pdflatex } = await runChecks("a.tex");
  expect(pdflatex.verdict, pdflatex.message).toBe("passed");
  expect(scratch.read("a.pdf")).toMatch(/^%PDF[^]*%%EOF/);
});

test("a check moves into the container while its files are still being compared", async () => {
  // The check accesses `project.cache` as soon as the file comparison has started the slow prefix.
  const plugin = `import { existsSync } from "node:fs";
    export default ({ linter }) => {
      const check = linter({ id: "late", files: ["*.txt"], parse: () => [], command: ["true"] });
      const start = async (project) => {
        while (!existsSync(project.root + "/entered")) await new Promise((done) => setTimeout(done, 10));
        return { ...(await check.start(project)), cache: project.cache };
      };
      return { name: "late", checks: [{ ...check, start }] };
    };`;
  const {
    sandbox,
    configure,
    checks: runChecks,
  } = await createContainerProject({ "late.mjs": plugin, "a.txt": "" }, ["./late.mjs"]);
  configure({
    run: ["sh", "-c", ': > entered; command -p sleep 0.5; exec "$@"', "sh", ...sandbox.prefix.run],
  });
  const { late } = await runChecks("a.txt");
  expect(late.verdict, late.message).toBe("passed");
});

test("a timeout kills the processes in the container, for a command and for a resident check", async () => {
  const plugin = `export default ({ linter }) => ({ name: "hang", checks: [false, true].map((resident) =>
    linter({ id: "hang/" + resident, resident, files: ["*.txt"], parse: () => [],
      command: ["sh", "-c", "sleep 300 & echo $! >> /srv/pids; wait"] })) });`;
  const {
    sandbox,
    configure,
    checks: runChecks,
  } = await createContainerProject({ "hang.mjs": plugin, "a.txt": "" }, ["./hang.mjs"]);
  const readPids = () =>
    (existsSync(join(sandbox.home, "pids")) ? readFileSync(join(sandbox.home, "pids"), "utf8") : "").match(
      /\d+/g,
    ) ?? [];
  // On a slow machine the timeout may expire before both checks have started.
  for (let timeout = 2, before = 0; readPids().length - before < 2; timeout *= 2) {
    before = readPids().length;
    configure({}, { timeout });
    expect(Object.values(await runChecks("a.txt")).map(({ reason }) => reason)).toEqual([
      "timed-out",
      "timed-out",
    ]);
  }
  await waitUntil(() => !readPids().some((pid) => isRunning(Number(pid))));
});
