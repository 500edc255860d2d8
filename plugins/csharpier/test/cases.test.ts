import { expect, test } from "vitest";
import { Agent } from "../../../test/support/agent.ts";
import { restoreNuGetPackages } from "../../../test/support/dotnet.ts";
import { createScratchProject } from "../../../test/support/project.ts";
import { getPluginPath } from "../../../test/support/repo.ts";
import { usesCsharpier } from "../src/detect.ts";
import { installTool, createToolManifest } from "./tool.ts";

const config = { "afteredit.json": JSON.stringify({ plugins: [getPluginPath("csharpier")], budget: 200 }) };
const createMenuSource = (dish) =>
  `\uFEFFclass Menu\r\n{\r\n    // Crème brûlée\r\n    string dish = "${dish}";\r\n}\r\n`;
const createProjectFile = (items = "") =>
  `<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup><TargetFramework>net10.0</TargetFramework></PropertyGroup><ItemGroup>${items}</ItemGroup></Project>`;

test.each([
  ["1.3.0", createToolManifest("1.3.0"), installTool],
  ["0.30.3", createToolManifest("0.30.3", "dotnet-csharpier"), installTool],
  [
    "CSharpier.MsBuild",
    { "App.csproj": createProjectFile('<PackageReference Include="CSharpier.MsBuild" Version="1.3.0" />') },
    restoreNuGetPackages,
  ],
])("case 14: a BOM, CRLF and accents stay, and lines are right (%s)", async (_, files, setUp) => {
  const scratch = await createScratchProject(
    {
      ...config,
      ".gitignore": "obj\n",
      "App.csproj": createProjectFile(),
      "Menu.cs": createMenuSource("café"),
      ...files,
    },
    { toolchain: null },
  );
  await setUp(scratch);
  const agent = await new Agent(scratch).start();
  expect(await agent.edit("Menu.cs", '= "café"', '=   "thé"')).toMatch(/^afteredit: passed/);
  expect(scratch.read("Menu.cs")).toBe(createMenuSource("thé"));
  expect(await agent.edit("Menu.cs", '"thé"', "")).toMatch(/^afteredit: failed[^]*Menu\.cs:4/);

  scratch.write({ ".csharpierrc": '{ "endOfLine": "lf" }' });
  await agent.write("Menu.cs", createMenuSource("pâté"));
  expect(scratch.read("Menu.cs")).toBe(createMenuSource("pâté").replaceAll("\r", ""));
});

test("the topmost directory with a root marker is the project, and only if CSharpier is configured", async () => {
  const scratch = await createScratchProject(
    { "src/All.sln": "", "src/App/App.csproj": createProjectFile() },
    { toolchain: null },
  );
  const listDetectedProjects = () =>
    [".config", "src", "src/App"].filter((directory) =>
      usesCsharpier({ tree: scratch.root, root: scratch.path(directory) }),
    );
  expect(listDetectedProjects()).toEqual([]);
  scratch.write(createToolManifest("1.3.0"));
  expect(listDetectedProjects()).toEqual(["src"]);
});
