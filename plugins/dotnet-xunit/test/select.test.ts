import { relative } from "node:path";
import { expect, test } from "vitest";
import { createScratchProject } from "../../../test/support/project.ts";
import { usesXunit } from "../src/detect.ts";
import { FileDigestCache } from "../src/file-digest-cache.ts";
import { selectTargets } from "../src/solution/select-targets.ts";
import { Solution } from "../src/solution/solution.ts";
import { findTestClasses } from "../src/solution/test-classes.ts";

const createCsproj = (inner = "") =>
  `<Project Sdk="Microsoft.NET.Sdk"><ItemGroup>${inner}</ItemGroup></Project>`;
const createProjectReference = (name) => `<ProjectReference Include="..\\${name}\\${name}.csproj" />`;
const createTestClass = (name, body = "", attribute = "Fact") =>
  `namespace T; public class ${name} { [${attribute}] public void Runs() { ${body} } }`;
const BASE_FILES = {
  "Lib/Lib.csproj": createCsproj(),
  "T/T.csproj": createCsproj(createProjectReference("Lib")),
  "T/Other.cs": createTestClass("Other", '// Edited\nSay("Edited on Main St.");'),
  "Lib/Edited.cs": "public class Edited { }",
};

/**
 * Returns the targets for `changedFile`, heuristic ones with a "?" suffix. `previousFiles` are scanned before
 * `files` are written.
 */
async function selectTargetNames(files, changedFile = "Lib/Edited.cs", previousFiles = undefined) {
  const scratch = await createScratchProject(
    { ...BASE_FILES, ...files, ...previousFiles },
    { toolchain: null, git: false },
  );
  const solution = new Solution(scratch.root, new FileDigestCache());
  if (previousFiles) {
    solution.refresh();
    for (const file of solution.projects.values()) findTestClasses(solution, file);
    scratch.write(files);
  }
  solution.refresh();
  const change = {
    file: scratch.path(changedFile),
    deleted: files[changedFile] === null,
    owned: changedFile.endsWith(".cs"),
  };
  return selectTargets(solution, [change])[0].targets.map(
    ({ name, guess }) => (name.endsWith("proj") ? relative(scratch.root, name) : name) + (guess ? "?" : ""),
  );
}

test.each([
  [
    "another type",
    { "Lib/User.cs": "class User { Edited e; }", "T/A.cs": createTestClass("A", "new User();") },
  ],
  [
    "an interface",
    {
      "Lib/Edited.cs": "class Edited(int size) : System.IDisposable, Lib.IStore<int> { }",
      "Lib/IStore.cs": "interface IStore<T> { }",
      "T/A.cs": createTestClass("A", "Get<IStore<int>>();"),
      "T/B.cs": createTestClass("B", "IDisposable other;"),
    },
  ],
  [
    "an extension method",
    {
      "Lib/Edited.cs": "static class Edited { public static T Twice<T>(this T a) => a; }",
      "T/A.cs": createTestClass("A", "1.Twice();"),
    },
  ],
  [
    "an extension block",
    {
      "Lib/Edited.cs": "static class Edited { extension(int a) { public int Half => a / 2; } }",
      "T/A.cs": createTestClass("A", "var half = 4.Half;"),
    },
  ],
  ["an interpolation", { "T/A.cs": createTestClass("A", 'Say($"{new Edited()}");') }],
  [
    "an attribute's short name",
    {
      "Lib/Edited.cs": "class SlowAttribute : FactAttribute { }",
      "T/A.cs": createTestClass("A", "", "Slow"),
    },
  ],
  [
    "inherited tests",
    {
      "T/Base.cs": "namespace T; abstract class Base { [Fact] void Runs() { new Edited(); } }",
      "T/A.cs": "namespace T { class A : Base; }",
    },
  ],
  [
    "the other part of a class",
    { "T/A.cs": createTestClass("A"), "T/A.Setup.cs": "namespace T; partial class A { Edited e; }" },
  ],
  [
    "a collection's fixture",
    {
      "T/Db.cs": '[CollectionDefinition("db")] class Db : ICollectionFixture<Edited> { }',
      "T/A.cs": createTestClass("A").replace("public class", '[Collection("db")] class'),
    },
  ],
  [
    "a project in between, named through a property",
    {
      "Mid/Mid.csproj": createCsproj('<ProjectReference Include="$(Root)Lib/Lib.csproj" />'),
      "T/T.csproj": createCsproj(createProjectReference("Mid")),
      "T/A.cs": createTestClass("A", "new Edited();"),
    },
  ],
  [
    "a linked file",
    {
      "Lib/Lib.csproj": null,
      "T/T.csproj": createCsproj('<Compile Include="../Lib/**/*.cs" />'),
      "T/A.cs": createTestClass("A", "new Edited();"),
    },
  ],
])("a test class is reached through %s", async (_, files) => {
  expect(await selectTargetNames(files)).toEqual(["T.A"]);
});

test("if no test class is reached, the test projects are heuristic targets", async () => {
  expect(await selectTargetNames({})).toEqual(["T/T.csproj?"]);
});

test.each([
  ["a global using", { "Lib/Edited.cs": "global using System;" }, undefined],
  ["an assembly attribute", { "Lib/Edited.cs": "[assembly: CLSCompliant(true)]" }, undefined],
  ["a deletion", { "Lib/Edited.cs": null }, undefined],
  [
    "an import in a dot directory",
    { "Lib/Lib.csproj": '<Project><Import Project="../.eng/a.props" /></Project>', ".eng/a.props": "" },
    ".eng/a.props",
  ],
  ["a resource", { "Lib/Text.resx": "" }, "Lib/Text.resx"],
  ["shared properties", { "Directory.Build.props": "<Project />" }, "Directory.Build.props"],
])("%s selects whole projects", async (_, files, changedFile) => {
  expect(await selectTargetNames(files, changedFile)).toEqual(["T/T.csproj"]);
});

test.each([
  ["a Razor page", { "Lib/Page.razor": "@inject Edited Service" }],
  [
    "a static Using item",
    {
      "T/T.csproj": createCsproj(`${createProjectReference("Lib")}<Using Include="Edited" Static="true" />`),
    },
  ],
  ["a source generator", { "Lib/Generator.cs": "class Generator : IIncrementalGenerator { Edited e; }" }],
])("a type that %s uses selects the whole test project", async (_, files) => {
  expect(await selectTargetNames({ ...files, "T/A.cs": createTestClass("A", "new Edited();") })).toEqual([
    "T/T.csproj",
  ]);
});

test("tests that start the program run too", async () => {
  const files = {
    "Lib/Start.cs": "var app = Build(); app.Run();",
    "T/A.cs": createTestClass("A", "new Edited();"),
    "T/Web.cs": createTestClass("Web", "new Factory<Program>();"),
  };
  expect(await selectTargetNames(files)).toEqual(["T.A", "T.Web?"]);
});

test("projects that no test builds are compiled, unless they need Windows", async () => {
  const files = {
    "T/A.cs": createTestClass("A", "new Edited();"),
    "App/App.csproj": createCsproj(createProjectReference("Lib")),
    "Gui/Gui.csproj": createCsproj(
      `${createProjectReference("Lib")}<TargetFramework>net10.0-windows</TargetFramework>`,
    ),
  };
  expect(await selectTargetNames(files)).toEqual(["T.A", "App/App.csproj?"]);
});

test("a file that its project excludes selects nothing", async () => {
  const files = {
    "Lib/Lib.csproj": createCsproj('<Compile Remove="Ed*.cs" />'),
    "T/A.cs": createTestClass("A", "new Edited();"),
  };
  expect(await selectTargetNames(files)).toEqual([]);
});

const createReadingTest = (path) => ({ "T/A.cs": createTestClass("A", `Read(${path});`) });
const createProjectWithItem = (item) => ({ "Lib/Lib.csproj": createCsproj(item) });

test.each([
  [
    "a fixture outside all projects",
    "cases/one.dbf",
    "",
    createReadingTest('$"../../../../cases/{name}.dbf"'),
    ["T/T.csproj?"],
  ],
  ["a deleted fixture", "cases/one.dbf", null, createReadingTest('@"..\\cases"'), ["T/T.csproj?"]],
  ["C# that is only read", "cases/One.cs", "", createReadingTest('"cases"'), ["T/T.csproj?"]],
  ["a file that no code names", "cases/one.dbf", "", {}, []],
  [
    "a deleted file that was linked",
    "cases/one.dbf",
    null,
    createProjectWithItem('<None Include="../cases/**" />'),
    ["T/T.csproj"],
  ],
  [
    "an embedded script",
    "Lib/run.js",
    "",
    createProjectWithItem('<EmbeddedResource Include="*.js" />'),
    ["T/T.csproj"],
  ],
  ["a script among the tests", "T/cases/run.js", "", {}, ["T/T.csproj"]],
  ["a front end's script", "Lib/wwwroot/run.js", "", {}, []],
])("%s selects the projects that can read it", async (_, file, text, files, expected) => {
  expect(await selectTargetNames({ ...files, [file]: text }, file)).toEqual(expected);
});

test("users of a removed declaration are selected", async () => {
  const users = {
    "T/A.cs": createTestClass("A", "new Edited();"),
    "T/B.cs": createTestClass("B", "1.Twice();"),
  };
  const previousFiles = { "Lib/Edited.cs": "class Edited { static int Twice(this int a) => a; }" };
  const after = { ...users, "Lib/Edited.cs": "class Edited { }" };
  expect(await selectTargetNames(after, "Lib/Edited.cs", previousFiles)).toEqual(
    expect.arrayContaining(["T.A", "T.B"]),
  );
  // Without the previous content, the other test project is still compiled.
  const second = {
    "T/B.cs": "",
    "U/U.csproj": createCsproj(createProjectReference("Lib")),
    "U/B.cs": users["T/B.cs"],
  };
  expect(await selectTargetNames({ ...after, ...second })).toEqual(["T.A", "T.B?"]);
});

test("a deleted file selects the test classes that it declared", async () => {
  const selected = await selectTargetNames({ "T/A.cs": null }, "T/A.cs", { "T/A.cs": createTestClass("A") });
  expect(selected).toEqual(["T/T.csproj", "T.A?"]);
});

test("only a reference to an xUnit package counts as use", async () => {
  const scratch = await createScratchProject(
    { "T/T.csproj": createCsproj('<PackageReference Include="NUnit" />') },
    { toolchain: null },
  );
  expect(usesXunit(scratch.root)).toBe(false);
  scratch.write({ "T/Directory.Build.props": createCsproj('<PackageReference Include="xunit.v3" />') });
  expect(usesXunit(scratch.root)).toBe(true);
});
