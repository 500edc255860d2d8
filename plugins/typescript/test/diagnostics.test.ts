import { rmSync, statSync, symlinkSync, utimesSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { selectToolchains } from "../../../test/support/thorough.ts";
import { writeAndCheck, TOOLCHAINS, formatTsconfig, startProject } from "./fixtures.ts";
import { setUpSuite } from "../../../test/support/suite-fixture.ts";

const VALID_SOURCE = "export const a = 1;\n";
const INVALID_SOURCE = "export const a: string = 1;\n";

describe.each(selectToolchains(TOOLCHAINS))("typescript %s", (_, toolchain) => {
  test("distinguishes syntax, grammar, declaration and config errors", async () => {
    const scratch = await startProject(toolchain, {
      "tsconfig.json": formatTsconfig({ declaration: true }),
      "a.ts": VALID_SOURCE,
    });
    const edit = (text) => writeAndCheck(scratch, { "a.ts": text });
    expect(await edit("export const a = (1;\n")).toEqual(["failed", "a.ts:1 TS1005 syntax"]);
    expect(await edit("export const a: number;\n")).toEqual(["failed", "a.ts:1 TS1155"]);
    expect(await edit("export const A = class { private a = 1 };\n")).toEqual(["failed", "a.ts:1 TS4094"]);
    expect(await edit(VALID_SOURCE)).toEqual(["passed"]);
    const unchecked = { "tsconfig.json": formatTsconfig({ noCheck: true }) };
    expect(await writeAndCheck(scratch, unchecked)).toEqual(["unverified", "disabled"]);
    const misspelt = { "tsconfig.json": formatTsconfig({ nonsense: true }) };
    expect(await writeAndCheck(scratch, misspelt)).toEqual(["failed", "tsconfig.json:11 TS5023"]);
    const conflicting = { "tsconfig.json": formatTsconfig({ declarationMap: true }) };
    expect(await writeAndCheck(scratch, conflicting)).toEqual(["failed", "tsconfig.json:11 TS5069"]);
  });

  test("a file outside the main config is checked by a sibling config, or skipped if it is excluded", async () => {
    const scratch = await startProject(toolchain, {
      "tsconfig.json": '{ "extends": "./config/shared.json", "include": ["src"] }',
      "config/shared.json": formatTsconfig({}, { exclude: ["../src/[old]", "../**/*.story.ts"] }),
      "tsconfig.test.json": formatTsconfig({}, { include: ["test"] }),
      "src/a.ts": VALID_SOURCE,
    });
    expect(await writeAndCheck(scratch, { "test/a.ts": INVALID_SOURCE })).toEqual([
      "failed",
      "test/a.ts:1 TS2322",
    ]);
    const skipped = {
      "src/[old]/a.ts": INVALID_SOURCE,
      "src/a.story.ts": INVALID_SOURCE,
      "vite.config.ts": INVALID_SOURCE,
    };
    expect(await writeAndCheck(scratch, { ...skipped, "src/a.ts": VALID_SOURCE })).toEqual(["passed"]);
    expect(await writeAndCheck(scratch, { "other.ts": VALID_SOURCE, "src/a.ts": VALID_SOURCE })).toEqual([
      "unverified",
      "not-covered",
    ]);
  });

  describe("change detection", () => {
    const formatInternalExport = (value) => `/** @internal */\nexport const inner = ${value};\n`;
    const formatPrivateMember = (type) => `export class Safe { private code?: ${type} }\n`;
    let scratch;
    const check = (files) => writeAndCheck(scratch, files, ["src/a.ts"]);

    setUpSuite(async () => {
      scratch = await startProject(
        toolchain,
        {
          ".gitignore": "node_modules\ngenerated\n",
          "tsconfig.json": formatTsconfig({ stripInternal: true }, { include: ["src"] }),
          "src/inner.ts": formatInternalExport(1),
          "src/outer.ts": 'import { inner } from "./inner";\nexport const outer: number = inner;\n',
          "src/a.ts":
            'import { id } from "../generated/id";\nimport { n } from "linked";\nexport const a: 2[] = [id, n];\n',
          "src/safe.ts": formatPrivateMember("number"),
          "src/peek.ts":
            'import { Safe } from "./safe";\nexport const code: number | undefined = new Safe()["code"];\n',
          "one/index.ts": "export const n = 2;\n",
          "two/index.ts": "export const n = 3;\n",
        },
        { linked: "one" },
      );
    });

    test("detects new and changed git-ignored files, even with the same size and mtime", async () => {
      expect(await check({})).toEqual(["failed", "src/a.ts:1 TS2307"]);
      expect(await check({ "generated/id.js": "export const id = 2;\n" })).toEqual([
        "failed",
        "src/a.ts:1 TS7016",
      ]);
      expect(await check({ "generated/id.ts": "export const id = 1;\n" })).toEqual([
        "failed",
        "src/a.ts:3 TS2322",
      ]);

      const { atime, mtime } = statSync(scratch.path("generated/id.ts"));
      scratch.write({ "generated/id.ts": "export const id = 2;\n" });
      utimesSync(scratch.path("generated/id.ts"), atime, mtime);
      expect(await check({})).toEqual(["passed"]);
    });

    test("detects changes that do not alter declarations", async () => {
      scratch.write({ "generated/id.ts": "export const id = 2;\n" });
      // A file's first edit always rechecks its importers. Later edits do so only if its declarations change.
      expect(await check({ "src/safe.ts": formatPrivateMember("1") })).toEqual(["passed"]);
      expect(await check({ "src/safe.ts": formatPrivateMember("string") })).toEqual([
        "failed",
        "src/peek.ts:2 TS2322",
      ]);
      expect(
        await check({
          "src/safe.ts": formatPrivateMember("number"),
          "src/inner.ts": formatInternalExport(2),
        }),
      ).toEqual(["passed"]);
      expect(await check({ "src/inner.ts": formatInternalExport(3) })).toEqual(["passed"]);
      expect(await check({ "src/inner.ts": formatInternalExport(true) })).toEqual([
        "failed",
        "src/outer.ts:2 TS2322",
      ]);
      scratch.write({ "src/inner.ts": formatInternalExport(1) });
    });

    test("detects a changed symlink target in node_modules", async () => {
      scratch.write({ "generated/id.ts": "export const id = 2;\n" });
      rmSync(scratch.path("node_modules/linked"));
      symlinkSync(scratch.path("two"), scratch.path("node_modules/linked"), "junction");
      expect(await check({})).toEqual(["failed", "src/a.ts:3 TS2322"]);
    });
  });
});

test("a project that vue-tsc checks gets no failure from tsc", async () => {
  const scratch = await startProject("current", {
    "web/package.json": '{ "devDependencies": { "vue-tsc": "*" } }',
    "web/tsconfig.json": formatTsconfig(),
    "web/main.ts": 'export { default } from "./App.vue";\n',
    "api/tsconfig.json": formatTsconfig(),
    "api/a.ts": VALID_SOURCE,
  });
  const report = await scratch.check(["web/main.ts", "api/a.ts"]);
  expect(report).toMatchObject({ verdict: "passed", checks: [{ root: "api", checked: 1 }] });
});

test("a tsconfig without a typescript dependency does not define a project", async () => {
  const scratch = await startProject("current", {
    "package.json": "{}",
    "docs/tsconfig.json": formatTsconfig(),
    "docs/a.ts": INVALID_SOURCE,
    "api/package.json": '{ "devDependencies": { "typescript": "*" } }',
    "api/tsconfig.json": formatTsconfig(),
    "api/a.ts": VALID_SOURCE,
  });
  expect(await writeAndCheck(scratch, {}, ["docs/a.ts", "api/a.ts"])).toEqual(["passed"]);
});
