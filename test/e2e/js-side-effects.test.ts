// What jest or vitest tests overwrite or delete is reported and can be undone.
import { describe, expect, test } from "vitest";
import { Agent } from "../support/agent.ts";
import { CONFIG_FILES } from "../support/js-cancellation.ts";
import { createScratchProject } from "../support/project.ts";

describe.for(["jest", "vitest"])("%s", (tool) => {
  test("the reply names what a test overwrote and deleted, and undo restores it", async () => {
    const scratch = await createScratchProject({
      ...CONFIG_FILES[tool](),
      "afteredit.json": JSON.stringify({ plugins: [tool], budget: 100, baseline: 0 }),
      ".gitignore": "node_modules\nuploads\n",
      "notes.md": "committed\n",
      "uploads/photo.png": "the only copy",
      "paths.js": 'exports.output = "../output";\nexports.temporary = "../temporary";\n',
      "a.test.js": `const fs = require("fs");
        const { output, temporary } = require("./paths.js");
        test("writes", () => fs.writeFileSync(output, "test output"));
        afterAll(() => fs.rmSync(temporary, { recursive: true, force: true }));`,
    });
    scratch.write({ "notes.md": "uncommitted work\n" });
    const agent = await new Agent(scratch).start();
    const reply = await agent.write(
      "paths.js",
      'exports.output = "notes.md";\nexports.temporary = "uploads";\n',
    );
    expect(reply).toContain("notes.md");
    expect(reply).toContain("uploads/photo.png");
    expect(scratch.read("notes.md")).toBe("test output");
    expect(await scratch.afteredit(["undo"])).toMatchObject({ exitCode: 0 });
    expect([scratch.read("notes.md"), scratch.read("uploads/photo.png")]).toEqual([
      "uncommitted work\n",
      "the only copy",
    ]);
  });
});
