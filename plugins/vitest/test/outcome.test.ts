import { expect, test } from "vitest";
import { driveRunner } from "../../../test/support/runner-driver.ts";
import { createScratchProject } from "../../../test/support/project.ts";

const HEADER = 'import { beforeAll, describe, expect, test } from "vitest";\n';

test("outcomes list run and skipped tests, and omit tests blocked by a failed hook", async () => {
  const files = {
    "package.json": '{ "type": "module" }',
    "a.test.js": `${HEADER}describe("cart", () => {
      test.only("adds", () => expect(1).toBe(2));
      test.only.fails("known", () => expect(1).toBe(2));
      test("excluded", () => {});
      test.todo("later");
    });`,
    "hook.test.js": `${HEADER}test("a", () => {});
      describe("db", () => { beforeAll(() => { throw new Error("down"); }); test("b", () => {}); });`,
    "broken.test.js": 'import "./missing.js";',
    "off.test.js": `${HEADER}test.skip("a", () => {});`,
    "vitest.config.js": "export default { test: { allowOnly: true } };",
  };
  const [outcomes] = await driveRunner(await createScratchProject(files, { git: false }), "vitest", [
    { run: ["a.test.js", "hook.test.js", "broken.test.js", "off.test.js"] },
  ]);
  expect(outcomes.map(({ tests, partial }) => [tests, partial])).toEqual([
    [{ ran: ["cart > adds"], skipped: ["cart > known", "cart > excluded", "cart > later"] }, undefined],
    [{ ran: ["a"], skipped: [] }, true],
    [undefined, true],
    [{ ran: [], skipped: ["a"] }, undefined],
  ]);
  expect(outcomes.flatMap(({ findings }) => findings.flatMap(({ test }) => test ?? []))).toEqual([
    "cart > adds",
  ]);
});
