import { expect, test } from "vitest";
import { formatManifest } from "./samples.ts";
import { createExpectedFailure, PASSED, startProject } from "./fixtures.ts";
import { selectVariants } from "../../../test/support/thorough.ts";

test("each jest project selects tests with its own resolver", async () => {
  const { check } = await startProject({
    "jest.config.js": `const project = (name) => ({
      displayName: name,
      testMatch: ["**/" + name + "/*.test.js", "**/both.test.js"],
      moduleNameMapper: { "^@rate$": "<rootDir>/lib/" + name + "-rate.js" },
      modulePaths: ["<rootDir>/lib"],
    });
    module.exports = { projects: [project("eu"), project("us")] };`,
    "lib/eu-rate.js": "module.exports = 20;",
    "lib/us-rate.js": "module.exports = 7;",
    "lib/fee.js": "module.exports = 1;",
    "lib/label.js": "module.exports = 1;",
    "__mocks__/left-pad.js": "module.exports = 1;",
    "eu/a.test.js": 'test("a", () => expect(require("@rate") + require("fee")).toBe(21));',
    "us/b.test.js": 'test("b", () => expect(require("@rate") + require("left-pad")).toBe(8));',
    "us/label.test.js": 'test("label", () => {});',
    "both.test.js": 'test("both", () => expect(require("@rate")).toBeLessThan(50));',
  });
  expect(await check({}, ["lib/fee.js"])).toMatchObject({ ...PASSED, targets: ["eu/a.test.js"] });
  expect(await check({}, ["lib/eu-rate.js"])).toMatchObject({ ...PASSED, checked: 3 });
  // A same-name test runs, but does not count as coverage.
  expect(await check({}, ["lib/label.js"])).toMatchObject({
    reason: "no-tests",
    targets: ["us/label.test.js"],
  });
  expect(await check({ "__mocks__/left-pad.js": "module.exports = 2;" })).toMatchObject(
    createExpectedFailure({ test: "b" }),
  );
  const { findings } = await check({ "lib/us-rate.js": "module.exports = 70;" });
  expect(findings.map((finding) => finding.test).sort()).toEqual(["[us] both", "b"]);
});

test.each(selectVariants(["current", "previous"]))(
  "applies the test script's flags and variables (%s)",
  async (toolchain) => {
    const script =
      "TZ=Asia/Tokyo node --experimental-vm-modules node_modules/.bin/jest -u --watchAll -c conf/unit.json unit/";
    const { check } = await startProject(
      {
        "package.json": formatManifest({ type: "module", scripts: { test: "npm run unit", unit: script } }),
        "conf/unit.json": JSON.stringify({ rootDir: "..", transform: {}, globals: { ZONE: 9 } }),
        "hour.js": "export const hour = await Promise.resolve(new Date(0).getHours());",
        "unit/a.test.js": 'import { hour } from "../hour.js";\ntest("a", () => expect(hour).toBe(ZONE));',
        "e2e/a.test.js": 'import "../hour.js";\ntest("needs a database", () => expect(1).toBe(2));',
      },
      toolchain,
    );
    expect(await check({}, ["hour.js"])).toMatchObject({ ...PASSED, targets: ["unit/a.test.js"] });
    expect(await check({ "hour.js": "export const hour = 8;" })).toMatchObject(
      createExpectedFailure({ file: "unit/a.test.js", line: 2, message: "expected 9, received 8" }),
    );
    expect(
      await check({
        "conf/unit.json": JSON.stringify({ rootDir: "..", transform: {}, globals: { ZONE: 8 } }),
      }),
    ).toMatchObject(PASSED);
  },
);
