import { readFileSync, writeFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Agent } from "../../../test/support/agent.ts";
import { createScratchProject } from "../../../test/support/project.ts";
import { getPluginPath } from "../../../test/support/repo.ts";
import { seed } from "../../../test/support/seed.ts";
import { parseSyntaxError } from "../src/syntax-error.ts";

const USES_BLACK = { "pyproject.toml": "[tool.black]\n" };
const TABLE = "RATES = [\n    1,   10,  100,\n    2,   20,  200,\n]\n";
const createBlackProject = (files) =>
  createScratchProject(
    { "afteredit.json": JSON.stringify({ plugins: [getPluginPath("black")], budget: 100 }), ...files },
    { toolchain: null },
  );

test.each([
  ["the project does not use black", { "pyproject.toml": '[project]\nname = "rates"\n' }],
  ["the file was never formatted", USES_BLACK],
])("case 7: one number changes in a hand-aligned table, and %s", async (_, files) => {
  const scratch = await createBlackProject({ ...files, "table.py": TABLE });
  const agent = await new Agent(scratch).start();
  expect(await agent.edit("table.py", "200", "250")).not.toContain("afteredit: failed");
  expect(await scratch.git("diff", "--numstat")).toBe("1\t1\ttable.py");
});

test("case 14: formatting keeps Latin-1, a BOM and CRLF", async () => {
  const scratch = await createBlackProject(USES_BLACK);
  const file = scratch.path("legacy.py");
  const encodeLatin1Source = (line) => Buffer.from(`# coding: latin-1\r\n${line}\r\n`, "latin1");
  writeFileSync(file, encodeLatin1Source('NAME = "café"'));
  await scratch.commit();
  const agent = await new Agent(scratch).start();
  const reply = await agent.useTool("Edit", { file_path: file }, () =>
    writeFileSync(file, encodeLatin1Source("NAME='thé'")),
  );
  expect(reply).toMatch(/^afteredit: passed/);
  expect(readFileSync(file)).toEqual(encodeLatin1Source('NAME = "thé"'));

  await agent.write("windows.py", "\uFEFFNAME  = 'café'\r\nAGE = 1\r\n");
  expect(scratch.read("windows.py")).toBe('\uFEFFNAME = "café"\r\nAGE = 1\r\n');
});

test("behind a wrapper script, black runs as a command, and an indentation error has its line", async () => {
  const scratch = await createBlackProject({ ...USES_BLACK, "a.py": "if a:\n    b\n  c\n" });
  const { stdout } = await scratch.run(["sh", "-c", "command -v black"]);
  scratch.shadow("black", `exec "${stdout}" "$@"`);
  expect((await scratch.check(["a.py"])).checks[0].findings).toMatchObject([{ file: "a.py", line: 3 }]);
});

test("the location of a parse error is parsed for any content of the source line", () => {
  const property = fc.property(
    fc.nat(),
    fc.nat(),
    fc.string(),
    fc.boolean(),
    (line, column, text, isLegacyFormat) => {
      const rest = isLegacyFormat ? `: ${text}` : `\n    ${text}\n    ^\nParseError: bad input`;
      const stderr = `error: cannot format a.py: Cannot parse for target version Python 3.9: ${line}:${column}${rest}\n`;
      const finding = parseSyntaxError("a.py", { exitCode: 123, stdout: "", stderr });
      expect(finding).toMatchObject({ line, column: column + 1, syntax: true });
    },
  );
  fc.assert(property, { seed });
});
