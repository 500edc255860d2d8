import { statSync, utimesSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { selectToolchains } from "../../../test/support/thorough.ts";
import {
  writeAndCheck,
  ASYNC_SOURCE,
  formatCaller,
  SYNC_SOURCE,
  formatTsconfig,
  formatTypedConfig,
  startProject,
} from "./fixtures.ts";
import { setUpSuite } from "../../../test/support/suite-fixture.ts";

const createExpectedFailure = (file) => ["failed", `${file}:2 ts/no-floating-promises`];

describe.each(
  selectToolchains([
    ["projectService", "current"],
    ["project", "previous"],
  ]),
)("typed rules with %s, also in CI", (mode, toolchain) => {
  const formatAliasConfig = (path) => formatTsconfig({ paths: { "@/store": [path] } });
  const files = {
    ".gitignore": "node_modules\ngenerated\n",
    "eslint.config.mjs": formatTypedConfig({ [mode]: true }),
    "tsconfig.json": '{ "extends": "./shared.json" }',
    "shared.json": formatAliasConfig("./src/store.ts"),
    "src/store.ts": SYNC_SOURCE,
    "src/queue.ts": ASYNC_SOURCE,
    "src/run.ts": formatCaller("@/store"),
    "src/send.ts": formatCaller("../generated/api"),
    "src/ping.ts": "export {};\nping();\n",
  };
  let scratch;
  const checkRunFile = (edit) => writeAndCheck(scratch, edit, ["src/run.ts"]);

  setUpSuite(async () => {
    scratch = await startProject(toolchain, files, { CI: "true" });
  });

  test("an edit or deletion of an imported file changes the findings of its importer", async () => {
    expect(await checkRunFile({})).toEqual(["passed"]);
    expect(await checkRunFile({ "src/store.ts": ASYNC_SOURCE })).toEqual(createExpectedFailure("src/run.ts"));
    expect(await checkRunFile({ "src/store.ts": SYNC_SOURCE })).toEqual(["passed"]);
    expect(await writeAndCheck(scratch, { "src/store.ts": ASYNC_SOURCE })).toEqual(
      createExpectedFailure("src/run.ts"),
    );
    expect(await checkRunFile({ "src/store.ts": null })).toEqual(["passed"]);
  });

  test("a changed path alias in an extended tsconfig is detected", async () => {
    expect(await checkRunFile({ "shared.json": formatAliasConfig("./src/queue.ts") })).toEqual(
      createExpectedFailure("src/run.ts"),
    );
  });

  test("a change to a git-ignored file is detected, even with the same size and mtime", async () => {
    const checkSendFile = (edit) => writeAndCheck(scratch, edit, ["src/send.ts"]);
    expect(await checkSendFile({ "generated/api.ts": ASYNC_SOURCE })).toEqual(
      createExpectedFailure("src/send.ts"),
    );
    const { atime, mtime } = statSync(scratch.path("generated/api.ts"));
    scratch.write({ "generated/api.ts": SYNC_SOURCE.padEnd(ASYNC_SOURCE.length) });
    utimesSync(scratch.path("generated/api.ts"), atime, mtime);
    expect(await checkSendFile({})).toEqual(["passed"]);
  });

  test("a new global declaration is detected", async () => {
    const globalDeclaration = { "src/types/ping.d.ts": "declare function ping(): Promise<void>;\n" };
    expect(await writeAndCheck(scratch, globalDeclaration, ["src/ping.ts"])).toEqual(
      createExpectedFailure("src/ping.ts"),
    );
  });

  test("a syntax error in a new file fails", async () => {
    expect(await writeAndCheck(scratch, { "src/half.ts": "\nconst = ;\n" })).toEqual([
      "failed",
      "src/half.ts:2 syntax",
    ]);
  });

  test("a file outside the tsconfig fails", async () => {
    expect(await writeAndCheck(scratch, { "outside.ts": SYNC_SOURCE })).toEqual(["failed", "outside.ts:- -"]);
  });
});

test("an unedited importer reports only findings that the change can have caused", async () => {
  const scratch = await startProject("current", {
    "eslint.config.mjs": formatTypedConfig({ projectService: true }, '{ rules: { "no-var": "error" } }'),
    "tsconfig.json": formatTsconfig(),
    "src/store.ts": SYNC_SOURCE,
    "src/idle.ts": 'import "./index";\ndeclare function close(): Promise<void>;\nclose();\n',
    "src/db.ts": "export class Db {\n  close(): void {}\n}\n",
    "src/index.ts": 'export * from "./store";\nexport * from "./db";\n',
    "src/run.ts": [
      'import { Db, save as keep } from "./index";',
      "keep();",
      "var old = keep;",
      "Promise.resolve();",
      "declare const db: Db;",
      "db.close();",
    ].join("\n"),
  });
  expect(await writeAndCheck(scratch, { "src/store.ts": `${SYNC_SOURCE}// harmless\n` })).toEqual(["passed"]);
  expect(await writeAndCheck(scratch, { "src/store.ts": ASYNC_SOURCE })).toEqual(
    createExpectedFailure("src/run.ts"),
  );
  const asyncCloseEdit = { "src/db.ts": "export class Db {\n  async close(): Promise<void> {}\n}\n" };
  expect(await writeAndCheck(scratch, asyncCloseEdit)).toEqual([
    "failed",
    "src/run.ts:6 ts/no-floating-promises",
  ]);
  expect(await writeAndCheck(scratch, {}, ["src/run.ts"])).toContain("src/run.ts:3 no-var");
});
