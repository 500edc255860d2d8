import fc from "fast-check";
import { expect, test } from "vitest";
import { restoreNuGetPackages } from "../../../test/support/dotnet.ts";
import { createScratchProject } from "../../../test/support/project.ts";
import { seed } from "../../../test/support/seed.ts";
import { readEventLog } from "../../../test/support/teardown-log.ts";
import { isThorough } from "../../../test/support/thorough.ts";
import { parseDotnetTestArguments } from "../src/invocation/arguments.ts";
import { resolveTestOptions } from "../src/invocation/options.ts";
import { createReproduceCommand } from "../src/invocation/reproduce.ts";
import { readProjectPaths } from "../src/invocation/scope.ts";
import { createConfig, SHIPPING_SAMPLE, TESTS } from "./support.ts";

const parseLine = (line) => parseDotnetTestArguments(line.split(" "), "/repo");
const createStep = (directory, line) => ({ program: "dotnet", args: line.split(" "), directory });

test("options are parsed in each notation, and reporting options are omitted", () => {
  expect(
    parseLine(
      "tests\\A.csproj -c:Release /p:A=1 --property:B=2 -p:CollectCoverage=true -e X=a=b -f net10.0 -s a.runsettings " +
        "--filter=Category!=Slow --no-build --logger:trx -v q -m:1 --collect XPlat -- DataCollectionRunSettings.A=b",
    ),
  ).toEqual({
    path: "/repo/tests/A.csproj",
    properties: ["A=1", "B=2", "Configuration=Release"],
    environment: { X: "a=b" },
    filter: "Category!=Slow",
    framework: "net10.0",
    settings: "/repo/a.runsettings",
  });
});

test("an unsupported argument is named at any position", () => {
  const supported = fc.subarray(["-c Release", "--no-build", "/p:A=1", "--filter A", "-l trx", "-e A=1"]);
  const unsupported = fc.constantFrom("--list-tests", "--runtime", "--filter-not-trait", "-filter", "-t");
  fc.assert(
    fc.property(supported, unsupported, supported, (before, argument, after) => {
      expect(() => parseLine([...before, argument, ...after].join(" "))).toThrow(argument);
    }),
    { seed },
  );
  expect(() => parseLine("-- xUnit.MaxParallelThreads=1")).toThrow("xUnit.MaxParallelThreads=1");
  expect(() => parseLine("A.csproj B.csproj")).toThrow("B.csproj");
});

test("the scope is the named project or the projects of the solution", async () => {
  const scratch = await createScratchProject(
    {
      "All.sln": '\uFEFF\r\nProject("{F}") = "A", "a b\\A.csproj", "{1}"\r\nEndProject\r\n',
      "Part.slnf": JSON.stringify({ solution: { path: "x\\All.slnx", projects: ["B\\B.csproj"] } }),
      "x/All.slnx": '<Solution><Folder Name="/t/"><Project Path="B/B.csproj" /></Folder></Solution>',
      "x/global.json": '{ "test": { "runner": "Microsoft.Testing.Platform" } }',
    },
    { toolchain: null, git: false },
  );
  const { root } = scratch;
  const resolveLines = (...lines) => resolveTestOptions(lines.map((line) => createStep(root, line)));
  expect(resolveLines("test", "test x", "test Part.slnf").entryFiles.map(readProjectPaths)).toEqual(
    ["a b/A.csproj", "x/B/B.csproj", "x/B/B.csproj"].map((file) => [scratch.path(file)]),
  );
  expect(() => resolveLines("test absent")).toThrow("does not exist");
  expect(() => resolveLines("test", "test x --filter A")).toThrow("different options");
  expect(() => resolveTestOptions([createStep(scratch.path("x"), "test --filter A")])).toThrow("--filter");
  expect(
    createReproduceCommand(["A"], { root, steps: [createStep(root, "test -c Release --filter B|C")] }),
  ).toEqual("dotnet test All.sln -p:Configuration=Release --filter (FullyQualifiedName~A.)&(B|C)".split(" "));
});

const createTests = (className) => `using System;
public class ${className}
{
    static void Log(string name) => System.IO.File.AppendAllText(Environment.GetEnvironmentVariable("HOME") + "/events",
        $"${className}.{name} {Library.Build} {Environment.GetEnvironmentVariable("DB")}\\n");
    [Fact] public void Fast() => Log("Fast");
    [Fact, Trait("Category", "Integration")] public void Slow() => Log("Slow");
}
`;

test("the Makefile's project, filter, configuration, properties and variables select the same tests", async () => {
  const testProject = SHIPPING_SAMPLE[TESTS].replace("../../src/Shipping/Shipping", "../Library/Library");
  const scratch = await createScratchProject(
    {
      "afteredit.json": createConfig(),
      ".gitignore": "bin\nobj\n",
      Makefile:
        "test:\n\tdotnet test Unit --no-restore -c Release -f net10.0 -p:Version=7.0.0 -e DB=test.db " +
        "--filter 'Category!=Integration' -nr:false --disable-build-servers\n",
      "Library/Library.csproj": testProject.replace(/<ItemGroup>[^]*<\/ItemGroup>/, ""),
      "Library/Library.cs": `public class Library
{
#if RELEASE
    public static string Build => "release " + typeof(Library).Assembly.GetName().Version.Major;
#endif
}
`,
      "Unit/Unit.csproj": testProject,
      "Unit/UnitTests.cs": createTests("UnitTests"),
      "Api/Api.csproj": testProject,
      "Api/ApiTests.cs": createTests("ApiTests"),
    },
    { toolchain: null },
  );
  await restoreNuGetPackages(scratch, ["restore", "Unit", "-p:NuGetAudit=false", "-nr:false", "-m:1"]);
  const { checks } = await scratch.check(["Library/Library.cs", "Api/ApiTests.cs"]);
  expect(checks).toMatchObject([{ id: "dotnet-xunit", verdict: "passed", checked: 1 }]);
  expect(readEventLog(scratch)).toEqual(["UnitTests.Fast release 7 test.db"]);
  if (!isThorough) return;
  expect((await scratch.run(["make", "test"])).exitCode).toBe(0);
  expect(readEventLog(scratch)).toEqual(Array(2).fill("UnitTests.Fast release 7 test.db"));
});
