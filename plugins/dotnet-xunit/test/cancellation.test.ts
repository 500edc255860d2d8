import { expect, test } from "vitest";
import { Agent } from "../../../test/support/agent.ts";
import { waitUntil } from "../../../test/support/processes.ts";
import {
  cancelAtRandomEvents,
  findUnpairedSetups,
  readEventLog,
  SHORT_BUDGET,
  waitForVerdict,
} from "../../../test/support/teardown-log.ts";
import { isThorough } from "../../../test/support/thorough.ts";
import { createConfig, createRestoredProject, SHIPPING_SAMPLE, TESTS } from "./support.ts";

const CLASS_COUNT = 4;
const PROJECT = SHIPPING_SAMPLE[TESTS].replace(/<ProjectReference.*/, "");
const createLibrary = (version, body = "") =>
  `public static class Library { public static string Version => "${version}"; public static void Work() { ${body} } }`;

const RESOURCE = `using System;
using System.IO;
using System.Threading;
[assembly: CollectionBehavior(MaxParallelThreads = 3)]
public class Resource : IDisposable
{
    static readonly string Home = Environment.GetEnvironmentVariable("HOME");
    readonly string name;
    public Resource() { name = GetType().Name + " " + Guid.NewGuid(); Log("setup"); Thread.Sleep(10); }
    public void Dispose()
    {
        Thread.Sleep(40);
        Log("teardown");
    }
    void Log(string kind) { lock (Home) File.AppendAllText(Home + "/events", $"{kind} {Library.Version} {name}\\n"); }
}
public class ClassFixture : Resource { }
public class CollectionFixture : Resource { }
`;

const createTestClass = (index) => `[CollectionDefinition("${index}")]
public class Collection${index} : ICollectionFixture<CollectionFixture> { }
[Collection("${index}")]
public class Tests${index} : Resource, IClassFixture<ClassFixture>
{
    [Fact] public void First() => Library.Work();
    [Fact] public void Second() => Library.Work();
    [Fact] public void Third() => Library.Work();
}
`;

const createXunit3Project = (properties = "") => ({
  "Tests.csproj": PROJECT.replace("</PropertyGroup>", `<OutputType>Exe</OutputType>${properties}$&`)
    .replace(/<PackageReference.*(?:Sdk|visualstudio).*/g, "")
    .replace('"xunit" Version="2.9.3"', '"xunit.v3" Version="3.2.2"'),
});

async function startAgent(files = {}) {
  const scratch = await createRestoredProject({
    "afteredit.json": createConfig(SHORT_BUDGET),
    ".gitignore": "bin\nobj\n",
    "Tests.csproj": PROJECT,
    "Library.cs": createLibrary(0),
    "Resource.cs": RESOURCE,
    "Tests.cs": Array.from({ length: CLASS_COUNT }, (_, index) => createTestClass(index)).join(""),
    ...files,
  });
  return new Agent(scratch).start();
}

const getStartedTests = (scratch, version) =>
  readEventLog(scratch).filter((line) => line.startsWith(`setup ${version} Tests`));

async function expectLoopFixToPass(agent) {
  await agent.write("Library.cs", createLibrary("loop", "for (;;) System.Threading.Thread.Sleep(100);"));
  await waitUntil(() => getStartedTests(agent.scratch, "loop").length > 0);
  await agent.write("Library.cs", createLibrary("fixed"));
  expect(await waitForVerdict(agent)).toBe("passed");
}

test("every setup has its teardown when runs are cancelled at random moments, and an infinite loop is ended", async () => {
  const agent = await startAgent();
  const { scratch } = agent;
  await cancelAtRandomEvents(agent, CLASS_COUNT * 10, (version) =>
    agent.write("Library.cs", createLibrary(version)),
  );
  expect(await waitForVerdict(agent)).toBe("passed");
  expect(findUnpairedSetups(scratch)).toEqual([]);

  await expectLoopFixToPass(agent);
});

test.runIf(isThorough).for([
  [
    "VSTest",
    {
      "Tests.csproj": PROJECT.replace(
        "</PropertyGroup>",
        "<RunSettingsFilePath>a.runsettings</RunSettingsFilePath>$&",
      ),
      "a.runsettings": "<RunSettings />",
    },
  ],
  ["an xUnit 3 program", createXunit3Project()],
  [
    "Microsoft.Testing.Platform",
    createXunit3Project("<UseMicrosoftTestingPlatformRunner>true</UseMicrosoftTestingPlatformRunner>"),
  ],
])("under %s, teardown finishes and an infinite loop is ended", async ([, files]) => {
  const agent = await startAgent(files);
  await agent.write("Library.cs", createLibrary(1));
  await waitUntil(() => getStartedTests(agent.scratch, 1).length > 0);
  await agent.write("Library.cs", createLibrary(2));
  expect(await waitForVerdict(agent)).toBe("passed");
  expect(findUnpairedSetups(agent.scratch)).toEqual([]);
  await expectLoopFixToPass(agent);
});
