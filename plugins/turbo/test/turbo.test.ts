import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Agent } from "../../../test/support/agent.ts";
import { readStatus } from "../../../test/support/processes.ts";
import { createScratchProject } from "../../../test/support/project.ts";
import { installTurbo, toJson, monorepo, readRunLog, TASKS } from "./monorepo.ts";

const RATE = "packages/tax/src/rate.js";
const TURBO_CONFIG = { "afteredit.json": toJson({ plugins: ["turbo"], budget: 100, baseline: 100 }) };

async function createTurboProject(files) {
  const scratch = await createScratchProject({ ...monorepo, ...files }, { toolchain: null });
  installTurbo(scratch.root);
  return scratch;
}

const findCheck = (report, id) => report.checks.find((check) => check.id === id);

test("the plugin is disabled until it is added, and a second clone gets hits from a shared cache", async () => {
  const scratch = await createTurboProject({});
  expect(await scratch.check([RATE])).toMatchObject({ verdict: "unverified", checks: [] });
  expect((await scratch.afteredit(["add", "turbo"])).stdout).toContain(": turbo.");
  await scratch.commit();

  const env = { TURBO_CACHE_DIR: join(scratch.base, "shared-cache") };
  const passed = [
    { id: "turbo/build", verdict: "passed", targets: ["tax#build"], unit: "task" },
    { id: "turbo/test", verdict: "passed", targets: ["shop#test"], checked: 1 },
  ];
  expect((await scratch.check([RATE], { env })).checks).toMatchObject(passed);
  expect(readRunLog(scratch)).toEqual(["tax#build", "shop#test"]);
  expect(readdirSync(scratch.path(".turbo/runs"))).toEqual([]);

  const cwd = join(scratch.base, "clone");
  await scratch.git("clone", "--quiet", ".", cwd);
  installTurbo(cwd);
  // Turbo changes its output under GitHub Actions.
  expect(
    (await scratch.check([RATE], { cwd, env: { ...env, GITHUB_ACTIONS: "true" } })).checks,
  ).toMatchObject(passed);
  expect(readRunLog(scratch)).toHaveLength(2);
});

test("a failing test is old until its message changes", async () => {
  const scratch = await createTurboProject({
    ...TURBO_CONFIG,
    "turbo.json": toJson({ tasks: { test: { dependsOn: ["^test"] } } }),
    [RATE]: "exports.rate = 20;\n",
  });
  const agent = await new Agent(scratch).start();
  expect(await agent.edit(RATE, "exports", "\nexports")).toMatch(/^afteredit: nothing-new[^]*adds tax/);
  const feedback = await agent.edit(RATE, "20", "30");
  expect(feedback).toMatch(
    /^afteredit: failed[^]*packages\/shop\/cart.test.js:\d adds tax[^]*shop#test[^]*130 !== 110/,
  );
  expect(feedback).toContain("npx turbo run 'shop#test'");
  expect(feedback).not.toContain("may predate");
});

test("the cache is bypassed for a file that is not in the task's hash", async () => {
  const scratch = await createTurboProject({
    ...TURBO_CONFIG,
    "turbo.json": toJson({ tasks: { test: {} } }),
  });
  expect((await scratch.check(["packages/shop/cart.test.js"])).verdict).toBe("passed");
  scratch.write({ [RATE]: "exports.rate = 20;\n" });
  expect(findCheck(await scratch.check([RATE]), "turbo/test")).toMatchObject({
    verdict: "failed",
    findings: [{ file: "packages/shop/cart.test.js", test: "adds tax" }],
  });
});

test("a task that ran nothing is unverified, also from the cache, and a persistent one never starts", async () => {
  const scripts = {
    none: {},
    idle: { test: 'echo "Error: no test specified" && exit 1' },
    zero: { test: "node --test" },
    watch: { test: "echo watch#test >> ~/runs" },
  };
  const scratch = await createTurboProject({
    "afteredit.json": toJson({
      plugins: ["turbo"],
      map: [{ files: ["*.txt"], check: "turbo/test", targets: ["absent#test"] }],
    }),
    "turbo.json": toJson({ tasks: { test: {}, "watch#test": TASKS.dev } }),
    "mapped.txt": "",
    ...Object.fromEntries(
      Object.entries(scripts).flatMap(([name, scripts]) => [
        [`packages/${name}/package.json`, toJson({ name, scripts })],
        [`packages/${name}/a.js`, ""],
      ]),
    ),
  });
  for (const [file, message] of [
    ["packages/none/a.js", 'no "test" script'],
    ["packages/idle/a.js", "checks nothing"],
    ["packages/zero/a.js", "zero#test ran no test"],
    ["packages/zero/a.js", "zero#test ran no test"],
    ["packages/watch/a.js", "persistent"],
    ["mapped.txt", "absent#test"],
  ]) {
    expect((await scratch.check([file])).checks).toMatchObject([
      { verdict: "unverified", reason: "no-tests", message: expect.stringContaining(message) },
    ]);
  }
  expect(readRunLog(scratch)).toEqual([]);
});

test("a single-package repository works, and a missing program is unverified", async () => {
  const scratch = await createTurboProject({
    ...TURBO_CONFIG,
    "package.json": toJson({
      name: "one",
      packageManager: "npm@10.0.0",
      scripts: { lint: "absent-tool . || exit 1" },
    }),
    "turbo.json": '{ // comment\r\n "tasks": { "lint": {} } }',
  });
  expect((await scratch.check([RATE], { env: { TURBO_REMOTE_ONLY: "true" } })).checks).toMatchObject([
    { id: "turbo/lint", targets: ["lint"], reason: "tool-missing" },
  ]);
});

test.for([
  ["ends", ""],
  ["is killed", '[ -e ~/server-pid ] && kill -9 "$(cat ~/server-pid)" && rm ~/server-pid; true'],
])(
  "a task during which its input was edited is not taken from the cache, if the run %s",
  async ([, kill]) => {
    const scratch = await createTurboProject({
      ...TURBO_CONFIG,
      "turbo.json": toJson({
        tasks: { build: { ...TASKS.build, outputs: ["dist/**"] }, test: { ...TASKS.test, cache: false } },
      }),
      ".gitignore": `${monorepo[".gitignore"]}dist\n`,
      "packages/tax/package.json": toJson({
        name: "tax",
        scripts: {
          build:
            "echo tax#build >> ~/runs; [ -e ~/next ] && mv ~/next src/rate.js; rm -rf dist; cp -r src dist",
        },
      }),
      "packages/shop/package.json": toJson({
        name: "shop",
        dependencies: { tax: "*" },
        scripts: { build: kill || "node -e 0", test: "node --test-reporter=tap cart.test.js" },
      }),
      "packages/shop/cart.test.js": monorepo["packages/shop/cart.test.js"].replace("src", "dist"),
    });
    const failingFiles = { [RATE]: "exports.rate = 20;\n" };
    await scratch.afteredit(["start"]);
    scratch.write(failingFiles);
    writeFileSync(join(scratch.env.HOME, "next"), monorepo[RATE]);
    writeFileSync(join(scratch.env.HOME, "server-pid"), String((await readStatus(scratch)).server.pid));
    await scratch.afteredit(["check", RATE]);
    expect(scratch.read(RATE)).toBe(monorepo[RATE]);
    expect(existsSync(join(scratch.env.HOME, "server-pid"))).toBe(!kill);

    scratch.write(failingFiles);
    expect(findCheck(await scratch.check([RATE]), "turbo/test").findings).toMatchObject([
      { test: "adds tax" },
    ]);
    // After the tasks have passed, their cache entries are used again.
    const runCount = readRunLog(scratch).length;
    expect((await scratch.check(["packages/tax/package.json"])).verdict).toBe("failed");
    expect(readRunLog(scratch).length).toBe(runCount);
  },
);

test("a task that writes its own input is forced once, and then comes from the cache", async () => {
  const scratch = await createTurboProject({
    ...TURBO_CONFIG,
    "turbo.json": toJson({ tasks: { build: { ...TASKS.build, outputs: ["src/made.js"] } } }),
    "packages/tax/src/made.js": "\n",
    "packages/tax/package.json": toJson({
      name: "tax",
      scripts: { build: "echo tax#build >> ~/runs; echo > src/made.js && node --check src/made.js" },
    }),
  });
  for (let run = 0; run < 4; run++)
    expect(findCheck(await scratch.check([RATE]), "turbo/build").verdict).toBe("passed");
  expect(readRunLog(scratch)).toHaveLength(2);
});
