import { test } from "vitest";
import { createBaselineConfig, expectBaselineStates } from "../../../test/support/baseline-scenario.ts";
import { createScratchProject } from "../../../test/support/project.ts";

test("counts a pre-existing failure, reports a new one, and does not accept `.only` as a fix", async () => {
  const scratch = await createScratchProject({
    ...createBaselineConfig("vitest"),
    "package.json": JSON.stringify({ type: "module", scripts: { test: "vitest" } }),
    "box.js": "export const eggs = 12;\n",
    "box.test.js": `import { expect, test } from "vitest";
import { eggs } from "./box.js";
test("holds a dozen", () => expect(eggs).toBe(12));
test("has a lid", () => expect("open").toBe("shut"));
`,
  });
  await expectBaselineStates(scratch, {
    old: "has a lid",
    harmless: ["box.test.js", "test(", "\ntest("],
    breaks: ["box.js", "12", "11"],
    broken: "holds a dozen",
    skips: ["box.test.js", 'test("has', 'test.only("has'],
  });
});
