// Each installation method starts from a copy of the sources with no build output and no dependencies.
import { cpSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";
import { afterAll, expect, test } from "vitest";
import { Agent } from "../support/agent.ts";
import { createScratchProject } from "../support/project.ts";
import { linkToolchain, REPO_ROOT } from "../support/repo.ts";
import { readSample } from "../support/samples.ts";
import { isThorough } from "../support/thorough.ts";

// Keep the caller's registry settings and caches, but not the npm flags of the enclosing `npm test`.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(?!config_registry)|NODE_PATH|VITEST)/.test(name)),
);
// Each install builds the same sources as the checkout. With THOROUGH, the first one starts from an empty cache.
if (isThorough) {
  env.TURBO_CACHE_DIR = mkdtempSync(join(tmpdir(), "afteredit-test-"));
  afterAll(() => rmSync(env.TURBO_CACHE_DIR, { recursive: true }));
} else {
  // All git worktrees use the turbo cache of the main one.
  const { stdout } = await execa("git", ["rev-parse", "--git-common-dir"], { cwd: REPO_ROOT, reject: false });
  env.TURBO_CACHE_DIR ??= resolve(REPO_ROOT, stdout || ".git", "../.turbo/cache");
}
const runNpm = (cwd, ...args) =>
  execa("npm", [...args, "--prefer-offline", "--no-audit", "--no-fund"], { cwd, env, extendEnv: false });

async function createFreshClone() {
  const clone = await createScratchProject({}, { toolchain: null, git: false });
  const { stdout } = await execa("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], {
    cwd: REPO_ROOT,
  });
  for (const file of stdout.split("\0").filter((path) => path && existsSync(join(REPO_ROOT, path)))) {
    cpSync(join(REPO_ROOT, file), clone.path(file));
  }
  await clone.commit();
  return clone;
}

async function installAndUse(clone, source) {
  const scratch = await createScratchProject({ "package.json": "{}" }, { toolchain: null, git: false });
  await runNpm(scratch.root, "install", "--save-dev", source);
  for (const name of readdirSync(clone.root)) rmSync(clone.path(name), { recursive: true });
  expect(readdirSync(scratch.path("node_modules")).filter((name) => !name.startsWith("."))).toEqual([
    "afteredit",
  ]);

  scratch.cli = [scratch.path("node_modules/.bin/afteredit")];
  scratch.write(readSample("shop"));
  linkToolchain(scratch.root, "current");
  await scratch.commit();
  expect((await scratch.afteredit(["init", "--yes"])).stdout).toContain(
    "Checks:  jest, prettier, typescript",
  );
  expect(existsSync(scratch.path(JSON.parse(scratch.read("afteredit.json")).$schema))).toBe(true);
  expect(scratch.read(".claude/settings.json")).toContain("PostToolBatch");

  const agent = await new Agent(scratch).start();
  await agent.edit("src/tax.ts", "= 10;", "=  20");
  expect(scratch.read("src/tax.ts")).toContain("= 20;");
  expect((await agent.stop()).reason).toMatch(/^afteredit: failed \(jest\)[^]*cart adds tax/);
  const api = await scratch.run([
    process.execPath,
    "-e",
    `Promise.all(["afteredit/plugin", "afteredit/sdk", "afteredit"].map((name) => import(name)))
      .then(([api, sdk, root]) => console.log(api.API_VERSION, sdk.hooks.Stop.length, root.hooks === sdk.hooks))`,
  ]);
  expect(api.stdout).toBe("1 1 true");
  const packed = readdirSync(scratch.path("node_modules/afteredit/.claude-plugin"), { recursive: true });
  expect(packed.sort()).toEqual(readdirSync(join(REPO_ROOT, ".claude-plugin"), { recursive: true }).sort());
}

test("npm pack produces one package that checks edits outside the checkout", async () => {
  const clone = await createFreshClone();
  const { stdout } = await runNpm(clone.root, "pack", "--json", "--pack-destination", clone.base);
  await installAndUse(clone, join(clone.base, JSON.parse(stdout)[0].filename));
});

test.runIf(isThorough)("an install from a git URL checks edits outside the checkout", async () => {
  const clone = await createFreshClone();
  await installAndUse(clone, `git+${pathToFileURL(clone.root)}`);
});

test.runIf(isThorough)(
  "a global install from a git URL works after npm deletes its temporary clone",
  async () => {
    const clone = await createFreshClone();
    const prefix = join(clone.base, "global");
    await runNpm(clone.base, "install", "--global", "--prefix", prefix, `git+${pathToFileURL(clone.root)}`);
    const { stdout } = await clone.run([join(prefix, "bin/afteredit"), "--version"]);
    expect(stdout).toBe(JSON.parse(clone.read("package.json")).version);
  },
);
