import { existsSync, rmSync, statSync, utimesSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { createScratchProject } from "../../../test/support/project.ts";
import { getPluginPath } from "../../../test/support/repo.ts";
import { setUpSuite } from "../../../test/support/suite-fixture.ts";
import { selectToolchains } from "../../../test/support/thorough.ts";

const HEADER = 'import { beforeAll, describe, expect, inject, test, vi } from "vitest";\n';
const formatConfig = (options) => `export default ${JSON.stringify(options)};\n`;
const formatManifest = (extraFields = {}) =>
  JSON.stringify({ type: "module", devDependencies: { vitest: "*" }, ...extraFields });

describe.each(
  selectToolchains([
    ["vitest 4", "current"],
    ["vitest 3", "previous"],
  ]),
)("%s", (_, toolchain) => {
  /** Creates a project and starts its server, so that each check after the first is warm. */
  async function startProject(files) {
    const plugins = JSON.stringify({ plugins: [getPluginPath("vitest")] });
    const scratch = await createScratchProject(
      { "afteredit.json": plugins, "package.json": formatManifest(), ...files },
      { toolchain },
    );
    await scratch.afteredit(["start"]);
    const check = async (...names) => {
      const { verdict, checks } = await scratch.check(names);
      const collectField = (key) => checks.flatMap((checkReport) => checkReport[key] ?? []);
      return {
        ...checks[0],
        verdict,
        roots: collectField("root"),
        targets: collectField("targets").sort(),
        findings: collectField("findings"),
      };
    };
    return { scratch, check };
  }

  test("a module loaded during an edit is invalidated when the edit is reverted", async () => {
    const [right, wrong] = ["export default 1;", "export default 2;"];
    const { scratch, check } = await startProject({
      // A run during which an uncommitted file is written would be repeated.
      "lib.js": wrong,
      "a.test.js": `${HEADER}import fs from "node:fs";
        test("a", async () => {
          // The test simulates a user who edits during the run.
          if (fs.existsSync("../next")) fs.renameSync("../next", "lib.js");
          expect((await import("./lib.js")).default).toBe(1);
        });`,
    });
    scratch.write({ "lib.js": right });
    expect((await check("lib.js")).verdict).toBe("passed");
    scratch.write({ "lib.js": wrong, "../next": right });
    await check("lib.js");
    expect(scratch.read("lib.js")).toBe(right);
    scratch.write({ "lib.js": wrong });
    expect((await check("lib.js")).verdict).toBe("failed");
  });

  test("reports each kind of failure as an error at its source location", async () => {
    const { check } = await startProject({
      "src/boom.ts": 'type A = 1;\n\nexport function boom() {\n  throw new TypeError("boom");\n}\n',
      "src/bad.js": "export const a = 1;\nconst = ;\n",
      "src/lost.ts": '\nimport "./nowhere";\n',
      "kinds.test.ts": `${HEADER}import { boom } from "./src/boom";
describe("cart", () => test("throws", () => boom()));
test("differs", () => expect(100).toBe(110));
test("exits", () => process.exit(0));
describe("hooked", () => { beforeAll(() => { throw new Error("no database"); }); test("x", () => {}); });
test("rejects", () => { void (async () => boom())(); });`,
      "syntax.test.ts": 'import "./src/bad.js";',
      "lost.test.ts": 'import "./src/lost";',
    });
    const report = await check("kinds.test.ts", "syntax.test.ts", "lost.test.ts");
    const matchFinding = (file, line, text, extraFields = {}) =>
      expect.objectContaining({
        severity: "error",
        file,
        line,
        message: expect.stringContaining(text),
        ...extraFields,
      });
    expect(report).toMatchObject({ verdict: "failed", checked: 4 });
    expect(report.findings).toHaveLength(7);
    expect(report.findings).toEqual(
      expect.arrayContaining([
        matchFinding("kinds.test.ts", 3, "src/boom.ts", { test: "cart > throws" }),
        matchFinding("kinds.test.ts", 4, "expected 110, received 100"),
        matchFinding("kinds.test.ts", 5, "process.exit"),
        matchFinding("kinds.test.ts", 6, '"hooked" failed outside its tests: no database'),
        matchFinding("src/boom.ts", 4, "Unhandled Rejection: TypeError: boom"),
        matchFinding("src/bad.js", 2, "Unexpected token", { syntax: true }),
        matchFinding("src/lost.ts", 2, "./nowhere"),
      ]),
    );
  });

  test("attributes an unhandled error without a path to the file that caused it", async () => {
    const passingTest = `${HEADER}test("passes", () => {});`;
    const { check } = await startProject({
      "a.test.ts": `${HEADER}test("rejects", () => { void Promise.reject("a string"); });`,
      "b.test.ts": passingTest,
    });
    expect(await check("a.test.ts", "b.test.ts")).toMatchObject({
      verdict: "failed",
      findings: [{ file: "a.test.ts", message: "Unhandled Rejection: a string" }],
    });
  });

  test("skipped, excluded and crashed tests do not count as passed", async () => {
    const { scratch, check } = await startProject({
      "skip.test.ts": `${HEADER}test.skip("a", () => {});\ntest.todo("b");`,
      "only.test.ts": `${HEADER}test.only("a", () => {});\ntest("b", () => expect(1).toBe(2));`,
    });
    expect(await check("skip.test.ts")).toMatchObject({ verdict: "unverified", checked: 0 });
    expect(await check("only.test.ts")).toMatchObject({
      checked: 1,
      findings: [{ severity: "warning", line: 2, rule: "focused-test" }],
    });
    scratch.write({ "only.test.ts": `${HEADER}test("a", () => { process.kill(process.pid, "SIGKILL"); });` });
    expect(await check("only.test.ts")).toMatchObject({ verdict: "unverified", reason: "crashed" });
    scratch.write({
      "only.test.ts": `${HEADER}test.only("a", () => {});`,
      "vitest.config.js": formatConfig({ test: { allowOnly: false } }),
    });
    expect(await check("only.test.ts")).toMatchObject({
      verdict: "failed",
      findings: [{ file: "only.test.ts" }],
    });
  });

  test("writes no snapshot, report or coverage, regardless of the config", async () => {
    const { scratch, check } = await startProject({
      "vitest.config.js": formatConfig({
        test: {
          update: true,
          bail: 1,
          reporters: ["json"],
          outputFile: "out.json",
          coverage: { enabled: true },
        },
      }),
      "new.test.ts": `${HEADER}test("a", () => expect(1).toMatchSnapshot());
test("b", () => expect(1).toMatchInlineSnapshot());
test("c", () => expect("x").toMatchFileSnapshot("./x.txt"));`,
      "old.test.ts": `${HEADER}test("a", () => expect(1).toMatchInlineSnapshot(\`undefined\`));
test("b", () => expect(1).toMatchSnapshot());`,
      "__snapshots__/old.test.ts.snap": "exports[`b 1`] = `2`;\n",
    });
    expect(await check("new.test.ts")).toMatchObject({ verdict: "unverified", reason: "not-covered" });
    expect(await check("old.test.ts")).toMatchObject({
      verdict: "failed",
      findings: [{ line: 2 }, { line: 3 }],
    });
    expect(await scratch.git("status", "--porcelain")).toBe("");
  });

  describe("dependency tracking", () => {
    let scratch, check;

    setUpSuite(async () => {
      ({ scratch, check } = await startProject({
        ".gitignore": "node_modules\ngenerated\n",
        "vitest.config.js": `import { resolve } from "node:path";
export default { resolve: { alias: { "~": resolve("src") } }, test: { includeSource: ["src/*.ts"] } };`,
        "src/price.ts": 'export { rate as price } from "../generated/rate";',
        "generated/rate.ts": "export const rate = 1;",
        "src/inline.ts": 'if (import.meta.vitest) import.meta.vitest.test("a", () => {});',
        "src/mail.ts": "export const sent = 0;",
        "src/__mocks__/mail.ts": "export const sent = 1;",
        "test/alias.test.ts": `${HEADER}import { price } from "~/price";\nimport { sent } from "~/mail";
vi.mock("~/mail");\ntest("a", () => expect(price).toBe(sent));`,
        "test/read.test.ts": `${HEADER}import { readFileSync } from "node:fs";
test("a", () => expect(readFileSync("data/rows.csv", "utf8")).toBe("1"));`,
        "data/rows.csv": "1",
      }));
    });

    test("follows an alias", async () => {
      expect(await check("src/price.ts")).toMatchObject({
        verdict: "passed",
        targets: ["test/alias.test.ts"],
      });
    });

    test("selects an in-source test", async () => {
      expect(await check("src/inline.ts")).toMatchObject({ verdict: "passed", targets: ["src/inline.ts"] });
    });

    test("detects unreported changes to git-ignored files", async () => {
      const { atime, mtime } = statSync(scratch.path("generated/rate.ts"));
      scratch.write({ "generated/rate.ts": "export const rate = 2;" });
      utimesSync(scratch.path("generated/rate.ts"), atime, mtime);
      expect(await check("src/price.ts")).toMatchObject({ verdict: "failed" });
      rmSync(scratch.path("generated"), { recursive: true });
      expect(await check("src/price.ts")).toMatchObject({ findings: [{ file: "src/price.ts", line: 1 }] });
      scratch.write({ "generated/rate/index.ts": "export const rate = 1;" });
      expect(await check("src/price.ts")).toMatchObject({ verdict: "passed" });
    });

    test("follows a fixture file", async () => {
      scratch.write({ "data/rows.csv": "2" });
      expect(await check("data/rows.csv")).toMatchObject({
        verdict: "failed",
        targets: ["test/read.test.ts"],
      });
    });

    test("follows a module in __mocks__", async () => {
      scratch.write({ "src/__mocks__/mail.ts": "export const sent = 2;" });
      expect((await check("src/__mocks__/mail.ts")).findings).toContainEqual(
        expect.objectContaining({ file: "test/alias.test.ts" }),
      );
    });
  });

  test("each test of a workspace runs once, with its project's config", async () => {
    const formatTestFile = (name) => `${HEADER}test("a", () => expect(globalThis.name).toBe("${name}"));`;
    const createInlineProject = (name) => ({
      test: { name, root: `packages/${name}`, setupFiles: [`../../${name}-setup.ts`] },
    });
    const { scratch, check } = await startProject({
      "vitest.config.js": formatConfig({
        test: { projects: [createInlineProject("a"), createInlineProject("b"), "packages/own"] },
      }),
      "a-setup.ts": 'globalThis.name = "a";',
      "b-setup.ts": 'globalThis.name = "b";',
      "packages/a/package.json": formatManifest({ scripts: { test: "vitest" } }),
      "packages/a/one.test.ts": formatTestFile("a"),
      "packages/a/two.test.ts": formatTestFile("a"),
      "packages/b/one.test.ts": formatTestFile("b"),
      "packages/own/package.json": formatManifest({ scripts: { test: "vitest" } }),
      "packages/own/vitest.config.js": formatConfig({ test: { setupFiles: ["./setup.ts"] } }),
      "packages/own/setup.ts": 'globalThis.name = "own";',
      "packages/own/one.test.ts": formatTestFile("own"),
    });
    const tests = ["a", "b", "own"].map((name) => `packages/${name}/one.test.ts`);
    expect(await check(...tests)).toMatchObject({
      verdict: "passed",
      targets: tests,
      roots: [".", "packages/own"],
    });
    scratch.write({ "a-setup.ts": "" });
    expect(await check("a-setup.ts")).toMatchObject({
      verdict: "failed",
      targets: ["packages/a/one.test.ts", "packages/a/two.test.ts"],
    });
  });

  test("a global setup is run and torn down for each run", async () => {
    const { scratch, check } = await startProject({
      "vitest.config.js": formatConfig({ test: { globalSetup: "./global.ts" } }),
      "global.ts": `import { rmSync, writeFileSync } from "node:fs";
import { seed } from "./seed";
export default (project) => {
  writeFileSync("lock", "", { flag: "wx" });
  project.provide("seed", seed);
  return () => rmSync("lock");
};`,
      "seed.ts": "export const seed = 1;",
      "a.test.ts": `${HEADER}test("a", () => expect(inject("seed")).toBe(1));`,
    });
    expect(await check("a.test.ts")).toMatchObject({ verdict: "passed" });
    expect(existsSync(scratch.path("lock"))).toBe(false);
    scratch.write({ "seed.ts": "export const seed = 2;" });
    expect(await check("seed.ts")).toMatchObject({ findings: [{ file: "a.test.ts", line: 2 }] });
    scratch.write({ "seed.ts": 'throw new Error("no seed");' });
    expect(await check("seed.ts")).toMatchObject({ findings: [{ file: "seed.ts", message: "no seed" }] });
  });

  test("applies the test script's options and variables, and detects edits without isolation", async () => {
    const script = "TZ=Asia/Tokyo vitest run --config unit.js --globals --no-isolate --coverage";
    const { scratch, check } = await startProject({
      "package.json": formatManifest({ scripts: { test: script } }),
      "unit.js": formatConfig({ test: { include: ["*.check.ts"] } }),
      "offset.ts": "export const offset = -540;",
      "zone.check.ts":
        'import { offset } from "./offset";\ntest("a", () => expect(new Date().getTimezoneOffset()).toBe(offset));',
    });
    expect(await check("offset.ts")).toMatchObject({ verdict: "passed", targets: ["zone.check.ts"] });
    scratch.write({ "offset.ts": "export const offset = 0;" });
    expect(await check("offset.ts")).toMatchObject({ verdict: "failed" });
  });
});
