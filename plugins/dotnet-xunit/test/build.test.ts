import { readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { isThorough } from "../../../test/support/thorough.ts";
import {
  runCheck,
  editSample,
  LIBRARY,
  RATES,
  createRestoredProject,
  SHIPPING_SAMPLE,
  TESTS,
} from "./support.ts";
import { setUpSuite } from "../../../test/support/suite-fixture.ts";

const DATA = "tests/Shipping.Tests/free from.txt";
const DATA_TESTS = "tests/Shipping.Tests/Data Tests.cs";
const addItem = (file, item) => editSample(file, "</Project>", `<ItemGroup>${item}</ItemGroup></Project>`);
const createDataTests = (body) => ({
  [DATA_TESTS]: `public class DataTests { [Fact] public void Reads() { ${body} } }`,
});

function writeBackdated(scratch, files) {
  scratch.write(files);
  for (const file of Object.keys(files)) utimesSync(scratch.path(file), 1e9, 1e9);
}

describe("warm builds", () => {
  let scratch, log, firstReport, firstCalls;

  setUpSuite(async () => {
    scratch = await createRestoredProject({
      ...SHIPPING_SAMPLE,
      ...addItem(TESTS, '<None Update="*.txt" CopyToOutputDirectory="PreserveNewest" />'),
      ...createDataTests('Assert.Equal("100", File.ReadAllText("free from.txt"));'),
      [DATA]: "100",
    });
    log = join(scratch.base, "calls");
    const { stdout: dotnet } = await scratch.run(["sh", "-c", "command -v dotnet"]);
    scratch.shadow("dotnet", `echo "$1" >> '${log}'\nexec '${dotnet}' "$@"`);
    await scratch.afteredit(["start"]);
    firstReport = await runCheck(scratch, RATES);
    firstCalls = readFileSync(log, "utf8");
    writeFileSync(log, "");
  });

  test("the first build uses MSBuild", () => {
    expect(firstReport).toMatchObject({ verdict: "passed", checked: 5 });
    expect(firstCalls).toContain("msbuild");
  });

  test("C# edits are built by content, without MSBuild", async () => {
    writeBackdated(scratch, editSample(RATES, "15m", "16m"));
    expect((await runCheck(scratch, RATES)).findings).toMatchObject([{ line: 22 }]);
    scratch.write(editSample(RATES, "return 0m;", "return 0m"));
    expect((await runCheck(scratch, RATES, DATA_TESTS)).findings).toMatchObject([
      { file: RATES, line: 13, rule: "CS1002" },
    ]);
    writeBackdated(scratch, { [RATES]: SHIPPING_SAMPLE[RATES] });
    expect((await runCheck(scratch, RATES)).verdict).toBe("passed");
    expect(readFileSync(log, "utf8")).not.toContain("msbuild");
  });

  test("a changed data file is copied, even with an older mtime", async () => {
    writeBackdated(scratch, { [DATA]: "200" });
    expect((await runCheck(scratch, DATA)).findings).toMatchObject([{ test: "DataTests.Reads" }]);
  });

  test("a prestarted host runs the current code", async () => {
    // A prestarted host runs code that was compiled after it started, and does not report its warm-up tests.
    await sleep(200);
    scratch.write(createDataTests('Assert.Equal("-", Environment.GetCommandLineArgs()[^1]);'));
    expect(await runCheck(scratch, DATA_TESTS)).toMatchObject({ verdict: "passed", checked: 1 });
  });

  test("a failed Debug.Assert with a control character fails its test", async () => {
    scratch.write(createDataTests('System.Diagnostics.Debug.Assert(false, "no \\u0001 way");'));
    expect((await runCheck(scratch, DATA_TESTS)).findings).toMatchObject([{ test: "DataTests.Reads" }]);
  });

  test("Environment.Exit is reported as a crash, also after bin is deleted", async () => {
    scratch.write(createDataTests("Environment.Exit(0);"));
    rmSync(scratch.path("tests/Shipping.Tests/bin"), { recursive: true });
    expect(await runCheck(scratch, DATA_TESTS)).toMatchObject({ verdict: "unverified", reason: "crashed" });
  });
});

test.runIf(isThorough)(
  "a project is restored from the local package cache, and a failed restore changes nothing",
  async () => {
    const scratch = await createRestoredProject(SHIPPING_SAMPLE);
    const assets = "src/Shipping/obj/project.assets.json";
    rmSync(scratch.path("src/Shipping/obj"), { recursive: true });
    rmSync(scratch.path("tests/Shipping.Tests/obj"), { recursive: true });
    await scratch.afteredit(["start"]);
    expect((await runCheck(scratch, RATES)).verdict).toBe("passed");

    const before = scratch.read(assets);
    scratch.write(addItem(LIBRARY, '<PackageReference Include="xunit.assert" Version="2.9.99" />'));
    expect(await runCheck(scratch, LIBRARY)).toMatchObject({
      reason: "tool-missing",
      message: expect.stringContaining("Run: dotnet restore"),
    });
    expect(scratch.read(assets)).toBe(before);

    scratch.write({
      ...editSample(LIBRARY, "Microsoft.NET.Sdk", "MSTest.Sdk"),
      "global.json": '{ "msbuild-sdks": { "MSTest.Sdk": "3.6.4" } }',
    });
    const noPackages = { env: { NUGET_PACKAGES: join(scratch.base, "packages") } };
    expect((await scratch.check([LIBRARY], noPackages)).checks[0].message).toContain(
      "MSTest.Sdk/3.6.4 is not installed",
    );
  },
);

test("an edit during a build that is then undone does not stay in the assembly", async () => {
  const failingEdit = editSample(RATES, "15m", "16m");
  const scratch = await createRestoredProject({ ...SHIPPING_SAMPLE, ...failingEdit });
  const [next, rates] = [scratch.path("../next"), scratch.path(RATES)];
  const { stdout: dotnet } = await scratch.run(["sh", "-c", "command -v dotnet"]);
  const edit = `[ "$1" = msbuild ] && [ -e '${next}' ] && mv '${next}' '${rates}'`;
  scratch.shadow("dotnet", `${edit}\nexec '${dotnet}' "$@"`);
  scratch.write({ "../next": SHIPPING_SAMPLE[RATES] });
  await scratch.afteredit(["start"]);
  await scratch.check([RATES]);
  expect(scratch.read(RATES)).toBe(SHIPPING_SAMPLE[RATES]);
  scratch.write(failingEdit);
  expect((await runCheck(scratch, RATES)).findings).toMatchObject([{ line: 22 }]);
});

test("an edit during a replayed compiler call that is then undone does not stay in the assembly", async () => {
  const scratch = await createRestoredProject(SHIPPING_SAMPLE);
  const [next, host] = [scratch.path("../next"), scratch.path("../dotnet")];
  const script = `#!/bin/sh\n[ -e '${next}' ] && echo "$1" > '${next}.by' && mv '${next}' '${scratch.path(RATES)}'\nexec dotnet "$@"\n`;
  writeFileSync(host, script, { mode: 0o755 });
  const property = `<PropertyGroup><DOTNET_HOST_PATH>${host}</DOTNET_HOST_PATH></PropertyGroup>`;
  scratch.write(editSample(LIBRARY, "</Project>", `${property}</Project>`));
  await scratch.afteredit(["start"]);
  expect((await runCheck(scratch, RATES)).verdict).toBe("passed");

  const failingEdit = editSample(RATES, "15m", "16m");
  scratch.write({ ...failingEdit, "../next": SHIPPING_SAMPLE[RATES] });
  // Commit, because a run is repeated if an uncommitted file is written during it.
  await scratch.commit();
  await scratch.check([RATES]);
  expect(scratch.read("../next.by")).toBe("exec\n");
  scratch.write(failingEdit);
  expect((await runCheck(scratch, RATES)).findings).toMatchObject([{ line: 22 }]);
});
