import { expect, test } from "vitest";
import { Agent } from "../../../test/support/agent.ts";
import { createScratchProject } from "../../../test/support/project.ts";
import { getPluginPath } from "../../../test/support/repo.ts";
import { createValidator } from "../../../test/support/step-runner.ts";
import { isThorough } from "../../../test/support/thorough.ts";
import { installTool, createToolManifest } from "./tool.ts";

const PATHS = ["src/Cart.cs", "src/Generated/Api.cs", "tools/Tool.cs"];
const SOURCE = "class A{int a;}\n";

test.each([
  ["csharpier format src --config-path style.json", createToolManifest("1.3.0")],
  ...(isThorough
    ? [["csharpier src/Cart.cs --config-path style.json", createToolManifest("0.30.3", "dotnet-csharpier")]]
    : []),
])("rewrites the same files to the same bytes as dotnet %s", async (args, manifest) => {
  const scratch = await createScratchProject(
    {
      ...manifest,
      "afteredit.json": JSON.stringify({ plugins: [getPluginPath("csharpier")], budget: 200 }),
      Makefile: `format:\n\tdotnet ${args}\n`,
      "style.json": '{ "indentSize": 2 }',
      ".csharpierignore": "Generated/\n",
    },
    { toolchain: null },
  );
  await installTool(scratch);
  const sources = Object.fromEntries(PATHS.map((path) => [path, SOURCE]));
  const readSources = () => PATHS.map((path) => scratch.read(path));
  const agent = await new Agent(scratch).start();
  expect(await agent.useTool("Bash", { command: "sh generate.sh" }, () => scratch.write(sources))).toMatch(
    /^afteredit: passed/,
  );
  const actual = readSources();
  scratch.write(sources);
  await scratch.run(["dotnet", ...args.split(" ")]);
  expect(actual).toEqual(readSources());
  expect(actual).toEqual(["class A\n{\n  int a;\n}\n", SOURCE, SOURCE]);
});

test("an argument that cannot be reproduced is named", async () => {
  const validate = await createValidator({ root: "/project" }, "csharpier");
  expect(
    validate("dotnet tool run dotnet-csharpier --check .", "csharpier check . --log-level Error"),
  ).not.toThrow();
  expect(validate("csharpier format . --ignore-path list")).toThrow("--ignore-path");
  expect(validate("dotnet csharpier format")).toThrow("no path argument");
});
