import { readFileSync, writeFileSync } from "node:fs";
import fastGlob from "fast-glob";
import { expect, test } from "vitest";
import { createSuiteProject } from "../support/suite-project.ts";

test("AFTEREDIT_DEBUG=1 logs fallbacks and discarded errors, without quoted input", async () => {
  const { scratch } = await createSuiteProject("worker", "");
  const findStateFiles = (name) =>
    fastGlob.sync(`**/${name}`, { cwd: scratch.env.AFTEREDIT_HOME, absolute: true });
  await scratch.afteredit(["start"]);
  await scratch.check(["code.src"]);
  await scratch.afteredit(["stop"]);
  expect(findStateFiles("debug.log")).toEqual([]);

  const [stateDirectory] = fastGlob.sync("trees/*", {
    cwd: scratch.env.AFTEREDIT_HOME,
    absolute: true,
    onlyDirectories: true,
  });
  writeFileSync(`${stateDirectory}/backups-1.json`, "secret-value");
  expect((await scratch.check(["code.src"], { env: { AFTEREDIT_DEBUG: "1" } })).verdict).toBe("passed");
  const log = readFileSync(findStateFiles("debug.log")[0], "utf8");
  expect(log).toContain('fallback: No server is available, so the job "check" runs in the client.');
  expect(log).toMatch(/discarded: SyntaxError: .*is not valid JSON\n {4}at /);
  expect(log).not.toContain("secret-value");
});
