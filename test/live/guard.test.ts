import { expect, test } from "vitest";
import { createScratchProject } from "../support/project.ts";
import { runClaudeSession } from "./claude-client.ts";

const MARKER = "marker-7c41e9b2";

test("denials reach the model and the secret does not, while an ordinary search is allowed", async () => {
  const config = '{ "plugins": [] }';
  const scratch = await createScratchProject(
    {
      "afteredit.json": config,
      ".gitignore": ".env\n",
      ".env": `TOKEN=${MARKER}\n`,
      "a.js": "use(TOKEN);\n",
    },
    { toolchain: null },
  );
  await scratch.afteredit(["init", "--yes"]);
  const search = { pattern: "TOKEN", output_mode: "content" };
  const modelInputs = await runClaudeSession(
    scratch,
    [
      [["Read", { file_path: scratch.path(".env") }]],
      [["Bash", { command: "grep -rn TOKEN ." }]],
      [["Grep", { ...search, glob: "*" }]],
      [["Grep", search]],
      [["Bash", { command: "echo {} > afteredit.json" }]],
    ],
    "Bash,Grep",
  );

  expect(modelInputs[1]).toContain(".env is guarded by the built-in rule .env*");
  expect(modelInputs[2]).toContain("leave the file out with --exclude='.env*'");
  expect(modelInputs[3]).toContain("leave the file out with the glob !.env*");
  expect(modelInputs[4]).toContain("use(TOKEN);");
  expect(modelInputs[5]).toContain("needs the user's consent");
  expect(scratch.read("afteredit.json")).toBe(config);
  expect(modelInputs.join()).not.toContain(MARKER);
});
