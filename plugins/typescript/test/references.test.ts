import { describe, expect, test } from "vitest";
import { selectToolchains } from "../../../test/support/thorough.ts";
import { writeAndCheck, TOOLCHAINS, formatTsconfig, startProject } from "./fixtures.ts";

const formatCompositeConfig = (...references) =>
  formatTsconfig(
    { composite: true, rootDir: "src", outDir: "dist" },
    { include: ["src"], references: references.map((path) => ({ path })) },
  );
const formatSolutionConfig = (...paths) =>
  JSON.stringify({ files: [], references: paths.map((path) => ({ path })) });
const formatManifest = (name) => JSON.stringify({ name, types: "dist/index.d.ts" });

const WORKSPACE = {
  "tsconfig.json": formatSolutionConfig("app"),
  "core/package.json": formatManifest("core"),
  "core/tsconfig.json": formatCompositeConfig(),
  "core/src/index.ts": "export const price = 1;\n",
  "lib/package.json": formatManifest("lib"),
  "lib/tsconfig.json": formatCompositeConfig("../core"),
  "lib/src/index.ts": 'export { price } from "core";\n',
  "app/tsconfig.json": formatCompositeConfig("../lib"),
  "app/src/main.ts": 'import { price } from "lib";\n/* é😀 */ export const total: number = price;\n',
};

describe.each(selectToolchains(TOOLCHAINS))("typescript %s", (_, toolchain) => {
  test("each file of a solution is checked by the config that includes it", async () => {
    const scratch = await startProject(toolchain, {
      "tsconfig.json": formatSolutionConfig("./tsconfig.app.json", "./tsconfig.node.json"),
      "tsconfig.app.json": formatTsconfig({ noEmit: true }, { include: ["src"] }),
      "tsconfig.node.json": formatTsconfig({ noEmit: true }, { include: ["vite.config.ts"] }),
      "src/a.ts": "export const a = 1;\n",
      "vite.config.ts": "export default {};\n",
    });
    expect(await writeAndCheck(scratch, {}, ["tsconfig.json"])).toEqual(["passed"]);
    scratch.write({ "src/a.ts": "export const a: string = 1;\n" });
    expect(await writeAndCheck(scratch, {}, ["src/a.ts"])).toEqual(["failed", "src/a.ts:1 TS2322"]);
    expect(await writeAndCheck(scratch, {}, ["vite.config.ts"])).toEqual(["passed"]);
  });

  test("references are read from their sources, built or not, and nothing is written", async () => {
    const scratch = await startProject(toolchain, WORKSPACE, { core: "core", lib: "lib" });
    expect(await writeAndCheck(scratch, {}, ["core/src/index.ts"])).toEqual(["passed"]);
    expect(await scratch.git("status", "--porcelain", "--untracked-files=all")).toBe("");

    scratch.write({
      "core/dist/index.d.ts": "export declare const price = 1;\n",
      "lib/dist/index.d.ts": "export declare const price = 1;\n",
      "core/src/index.ts": 'export const price = "1";\n',
    });
    const { checks } = await scratch.check(["core/src/index.ts"]);
    // Each project is checked once, by its own runner and not by the solution's.
    expect(checks.flatMap(({ targets }) => targets).sort()).toEqual(
      ["app", "core", "lib"].map((name) => `${name}/tsconfig.json`),
    );
    expect(checks.flatMap(({ findings }) => findings)).toMatchObject([
      { file: "app/src/main.ts", line: 2, column: 24, rule: "TS2322" },
    ]);

    const renamed = { "lib/src/index.ts": null, "lib/src/other.ts": "export {};\n" };
    expect(await writeAndCheck(scratch, renamed)).toEqual(["unverified", "not-covered"]);
  });
});
