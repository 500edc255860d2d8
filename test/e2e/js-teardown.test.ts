// An edit cancels the running jest or vitest tests. Their teardown must finish.
import { describe, expect, test } from "vitest";
import { Agent } from "../support/agent.ts";
import { CONFIG_FILES } from "../support/js-cancellation.ts";
import { waitUntil } from "../support/processes.ts";
import { createScratchProject } from "../support/project.ts";
import { selectVariants } from "../support/thorough.ts";

/** The fixture swaps settings.ini, which has uncommitted work, and logs each restoration in ../restored. */
async function startAgent(tool) {
  const scratch = await createScratchProject({
    ...CONFIG_FILES[tool](),
    "afteredit.json": JSON.stringify({ plugins: [tool], budget: 0.1, baseline: 0 }),
    "settings.ini": "committed",
    "lib.js": "exports.run = async () => {};\n",
    "a.test.js": `const fs = require("fs");
      const { run } = ${tool === "jest" ? "require" : "await import"}("./lib.js");
      let original;
      beforeEach(() => {
        original = fs.readFileSync("settings.ini");
        fs.writeFileSync("settings.ini", "swapped");
      });
      afterEach(async () => {
        await new Promise((resolve) => setTimeout(resolve, 1500));
        fs.writeFileSync("settings.ini", original);
        fs.appendFileSync("../restored", original + "\\n");
      });
      test("runs", () => run(), 600_000);`,
  });
  scratch.write({ "settings.ini": "uncommitted work", "../restored": "" });
  return { scratch, agent: await new Agent(scratch).start() };
}

describe.for(["jest", "vitest"])("%s", (tool) => {
  test.for(
    selectVariants([
      ["a test of 6 s", "await new Promise((resolve) => setTimeout(resolve, 6000));"],
      ["an infinite loop", "while (true) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);"],
    ]),
  )("an edit during %s gets its verdict, and the teardown restores the swapped file", async ([, code]) => {
    const { scratch, agent } = await startAgent(tool);
    await agent.write("lib.js", `exports.run = async () => { ${code} };\n`);
    await waitUntil(() => scratch.read("settings.ini") === "swapped");
    await agent.write("lib.js", 'exports.run = async () => { throw new Error("second edit"); };\n');
    expect(await agent.stop()).toMatchObject({
      decision: "block",
      reason: expect.stringContaining("second edit"),
    });
    expect(scratch.read("settings.ini")).toBe("uncommitted work");
    // The cancelled run, the next one, and its flakiness rerun.
    expect(scratch.read("../restored")).toBe("uncommitted work\n".repeat(3));
  });
});
