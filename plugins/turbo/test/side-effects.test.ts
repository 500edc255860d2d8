import { existsSync, readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { Agent } from "../../../test/support/agent.ts";
import { waitUntil } from "../../../test/support/processes.ts";
import { createScratchProject } from "../../../test/support/project.ts";
import { readEventLog, SHORT_BUDGET, waitForVerdict } from "../../../test/support/teardown-log.ts";
import { isThorough } from "../../../test/support/thorough.ts";
import { createCacheFlag } from "../src/cache-entries.ts";
import { findSideEffect } from "../src/side-effects.ts";
import { installTurbo, toJson, monorepo, readRunLog } from "./monorepo.ts";

const RATE = "packages/tax/src/rate.js";

async function createProject(tasks, scripts) {
  const scratch = await createScratchProject(
    {
      ...monorepo,
      "afteredit.json": toJson({ plugins: ["turbo"], ...SHORT_BUDGET }),
      "turbo.json": toJson({ tasks }),
      "packages/tax/package.json": toJson({ name: "tax", scripts }),
      "packages/shop/package.json": toJson({ name: "shop" }),
    },
    { toolchain: null },
  );
  installTurbo(scratch.root);
  return scratch;
}

test.for([
  [{ lint: "eslint . --fix" }, "--fix"],
  [{ lint: "run-s lint:*", "lint:js": "biome check --write" }, "--write"],
  [{ lint: "eslint .", postlint: "npm run fix", fix: "node fix.js" }, "fix"],
  [{ lint: "prisma migrate deploy && eslint ." }, "deploy"],
  [{ lint: "tsc -p . -w" }, "tsc -p . -w"],
  [
    { lint: "eslint --fix-dry-run src/deploy && jest --watchAll=false -w 2", "lint:fix": "eslint --fix" },
    undefined,
  ],
])("the side effect of %j is %s", ([scripts, expected]) => {
  expect(findSideEffect("lint", scripts)).toBe(expected);
});

test("the cache modes of the environment apply, and nothing is uploaded", () => {
  expect(createCacheFlag({}, false)).toBe("--cache=local:rw,remote:r");
  expect(createCacheFlag({}, true)).toBe("--cache=local:w,remote:");
  expect(createCacheFlag({ TURBO_REMOTE_ONLY: "true" }, false)).toBe("--cache=local:,remote:r");
  expect(createCacheFlag({ TURBO_CACHE: "local:r" }, false)).toBe("--cache=local:r,remote:");
});

test("a task that fixes files or depends on a deployment never starts", async () => {
  const scratch = await createProject(
    { lint: {}, deploy: {}, test: { dependsOn: ["deploy"] } },
    { lint: "sh log.sh --fix", deploy: "sh log.sh", test: "sh log.sh" },
  );
  scratch.write({ "packages/tax/log.sh": "echo ran >> ~/runs\n" });
  expect((await scratch.check([RATE])).checks).toMatchObject([
    { id: "turbo/lint", verdict: "unverified", message: expect.stringContaining("--fix") },
    { id: "turbo/test", verdict: "unverified", message: expect.stringContaining("tax#deploy") },
  ]);
  expect(readRunLog(scratch)).toEqual([]);
});

const SCRIPT = `echo setup >> ~/events
while [ -e ~/hold ]; do sleep 0.05; done
if grep -q loop src/rate.js; then sleep 3600; fi
echo teardown >> ~/events
! grep -q wrong src/rate.js`;

async function createTestProject() {
  const scratch = await createProject({ test: {} }, { test: "sh test.sh" });
  scratch.write({ "packages/tax/test.sh": SCRIPT });
  await scratch.commit();
  return scratch;
}

test("a cancelled task finishes, and the cache keeps the user's entries but not its result", async () => {
  const scratch = await createTestProject();
  const runTurbo = () =>
    scratch.run(["node", "node_modules/turbo/bin/turbo", "run", "test", "--no-update-notifier"], {
      env: { TURBO_TELEMETRY_DISABLED: "1" },
    });
  expect((await runTurbo()).exitCode).toBe(0);
  const userEntries = readdirSync(scratch.path(".turbo/cache"));

  const agent = await new Agent(scratch).start();
  scratch.write({ "../home/hold": "" });
  await agent.write(RATE, "// wrong\n");
  await waitUntil(() => readEventLog(scratch).length === 3);
  await agent.write(RATE, "// right\n");
  scratch.write({ "../home/hold": null });
  expect(await waitForVerdict(agent)).toBe("passed");
  expect(readEventLog(scratch)).toEqual(Array(3).fill(["setup", "teardown"]).flat());
  expect(userEntries.filter((name) => !existsSync(scratch.path(`.turbo/cache/${name}`)))).toEqual([]);

  scratch.write({ [RATE]: "// wrong\n" });
  expect((await runTurbo()).exitCode).toBe(1);
});

test.runIf(isThorough)("the fix for an infinite loop gets its verdict without the timeout", async () => {
  const agent = await new Agent(await createTestProject()).start();
  await agent.write(RATE, "// first\n");
  expect(await waitForVerdict(agent)).toBe("passed");
  await agent.write(RATE, "// loop\n");
  await waitUntil(() => readEventLog(agent.scratch).length === 3);
  await agent.write(RATE, "// fixed\n");
  expect(await waitForVerdict(agent)).toBe("passed");
});

test("the variables and the filter of the root script apply, and an unknown flag keeps the task from running", async () => {
  const scratch = await createProject(
    { test: { passThroughEnv: ["DB"], dependsOn: ["^build"] }, build: {} },
    { test: "sh test.sh" },
  );
  const writeRootScript = (script) =>
    scratch.write({
      "package.json": toJson({ ...JSON.parse(monorepo["package.json"]), scripts: { test: script } }),
    });
  scratch.write({
    "packages/tax/test.sh": 'echo "$npm_package_name ${DB:-dev.db}" >> ~/runs\n',
    "packages/shop/package.json": toJson({ name: "shop", scripts: { test: "sh ../tax/test.sh" } }),
  });
  const checkTests = async () =>
    (await scratch.check([RATE, "packages/shop/cart.test.js"])).checks.find(({ id }) => id === "turbo/test");
  writeRootScript("DB=test.db turbo run test --filter='!shop'");
  expect(await checkTests()).toMatchObject({ verdict: "passed", targets: ["tax#test"] });
  expect(readRunLog(scratch)).toEqual(["tax test.db"]);
  writeRootScript("DB=test.db turbo run test --filter='!shop' --only");
  expect((await checkTests())?.verdict).not.toBe("passed");
  expect(readRunLog(scratch).filter((line) => line !== "tax test.db")).toEqual([]);
});
