import { expect, test } from "vitest";
import { isThorough } from "../../../test/support/thorough.ts";
import { runCheck, createRestoredProject } from "./support.ts";

const createCsproj = (properties, items = "") =>
  `<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup>${properties}</PropertyGroup><ItemGroup>${items}</ItemGroup></Project>`;
const NET = "<TargetFramework>net10.0</TargetFramework>";
const createPackageReference = (name, version) =>
  `<PackageReference Include="${name}" Version="${version}" />`;
const LIBRARY = '<ProjectReference Include="..\\Lib\\Lib.csproj" />';
const createLibrary = (value) => ({
  "Lib/Answer.cs": `public class Answer { public static int Value => ${value}; }`,
});
const createTests = (namespaceName) => `using Xunit;
namespace ${namespaceName};
public partial class Outer
{
    public class Inner
    {
        [Theory, InlineData(42)] public void Is(int value) => Assert.Equal(value, Answer.Value);
        [Fact(Skip = "later")] public void Skipped() { }
    }
}`;
const UNRELATED_TEST = "public class Unrelated { [Xunit.Fact] public void Fails() => Xunit.Assert.Fail(); }";
const createSolution = (...names) => ({
  ".gitignore": "bin\nobj\n",
  "All.slnx": `<Solution>${names.map((name) => `<Project Path="${name}/${name}.csproj" />`).join("")}</Solution>`,
  "Lib/Lib.csproj": createCsproj(NET),
  ...createLibrary(42),
});

test.runIf(isThorough)(
  "xUnit 3 runs with its own options, and with those of Microsoft.Testing.Platform",
  async () => {
    const EXE = `${NET}<OutputType>Exe</OutputType>`;
    const PLATFORM = "<UseMicrosoftTestingPlatformRunner>true</UseMicrosoftTestingPlatformRunner>";
    const scratch = await createRestoredProject({
      ...createSolution("Native", "Platform"),
      "global.json": '{ "test": { "runner": "Microsoft.Testing.Platform" } }',
      "Native/Native.csproj": createCsproj(EXE, createPackageReference("xunit.v3", "4.0.3") + LIBRARY),
      "Platform/Platform.csproj": createCsproj(
        EXE + PLATFORM,
        createPackageReference("xunit.v3", "3.2.2") + LIBRARY,
      ),
      "Native/Tests.cs": createTests("Native"),
      "Native/Unrelated.cs": UNRELATED_TEST,
      "Platform/Tests.cs": createTests("Platform"),
      "Platform/Unrelated.cs": UNRELATED_TEST,
    });
    await scratch.afteredit(["start"]);
    expect(await runCheck(scratch, "Lib/Answer.cs")).toMatchObject({ verdict: "passed", checked: 2 });
    scratch.write(createLibrary(41));
    expect((await runCheck(scratch, "Lib/Answer.cs")).findings).toMatchObject([
      { file: "Native/Tests.cs", line: 7, test: "Native.Outer+Inner.Is(value: 42)" },
      { file: "Platform/Tests.cs", line: 7, test: "Platform.Outer+Inner.Is(value: 42)" },
    ]);
  },
);

test.runIf(isThorough)(
  "each framework runs, with its run settings, and one that cannot run is unverified",
  async () => {
    const packages = [
      createPackageReference("xunit", "2.9.3"),
      createPackageReference("xunit.runner.visualstudio", "3.1.4"),
      createPackageReference("Microsoft.NET.Test.Sdk", "17.14.1"),
    ].join("");
    const scratch = await createRestoredProject({
      ...createSolution("Tests", "Tool"),
      "Directory.Build.props": `<Project><ItemGroup Condition="'$(MSBuildProjectName)' == 'Tests'">${packages}</ItemGroup></Project>`,
      "Tests/Tests.csproj": createCsproj(
        `<TargetFrameworks>net10.0;net10.0-windows</TargetFrameworks>
       <RuntimeFrameworkVersion Condition="$(TargetFramework.EndsWith('windows'))">10.99.0</RuntimeFrameworkVersion>
       <RunSettingsFilePath>$(MSBuildProjectDirectory)/ci.runsettings</RunSettingsFilePath>`,
        LIBRARY,
      ),
      "Tests/ci.runsettings":
        "<RunSettings><RunConfiguration><EnvironmentVariables><ANSWER>42</ANSWER></EnvironmentVariables></RunConfiguration></RunSettings>",
      "Tests/Tests.cs": createTests("Tests").replace(
        "Equal(value,",
        'Equal(int.Parse(System.Environment.GetEnvironmentVariable("ANSWER")),',
      ),
      "Tests/Unrelated.cs": UNRELATED_TEST,
      "Tool/Tool.csproj": createCsproj(NET),
      "Tool/Tool.cs": 'class Tool\n{\n    int count = "none";\n}\n',
    });
    await scratch.afteredit(["start"]);
    expect(await runCheck(scratch, "Lib/Answer.cs")).toMatchObject({
      verdict: "unverified",
      reason: "tool-missing",
      message: expect.stringContaining("net10.0-windows"),
      checked: 1,
      findings: [],
    });
    // No test project references this one.
    expect((await runCheck(scratch, "Tool/Tool.cs")).findings).toMatchObject([
      { file: "Tool/Tool.cs", line: 3, rule: "CS0029" },
    ]);
  },
);
