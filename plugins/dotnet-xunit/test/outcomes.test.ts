import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { driveRunner } from "../../../test/support/runner-driver.ts";
import { editSample, RATES, createRestoredProject, SHIPPING_SAMPLE, TESTS } from "./support.ts";
import { setUpSuite } from "../../../test/support/suite-fixture.ts";

const FACTS = `public class Facts
{
    [Fact] public void Fails() => Assert.Collection(new[] { 1 }, n => Assert.Equal(2, n));
    [Theory, InlineData(1)] public void Passes(int n) => Assert.Equal(1, n);
    [Fact(Skip = "later")] public void Waits() { }
}
public class Idle { [Fact(Skip = "later")] public void Waits() { } }
`;

describe("outcomes of one runner", () => {
  let scratch, projectOutcome, facts, idle, deleted, broken;

  setUpSuite(async () => {
    scratch = await createRestoredProject({ ...SHIPPING_SAMPLE, "tests/Shipping.Tests/Facts.cs": FACTS });
    [[projectOutcome, facts, idle, deleted], broken] = await driveRunner(scratch, "dotnet-xunit", [
      { run: [TESTS], names: ["Facts", "Idle", "Gone"] },
      { write: editSample(RATES, "return 0m;", "return missing;"), names: ["Facts", "Idle"] },
    ]);
  });

  test("a class lists its executed and skipped tests", () => {
    expect(facts.tests).toEqual({ ran: ["Facts.Fails", "Facts.Passes(n: 1)"], skipped: ["Facts.Waits"] });
  });

  test("a failure gives its test, line and message", () => {
    expect(facts.findings).toMatchObject([{ test: "Facts.Fails", line: 3 }]);
    expect(facts.findings[0].message).toMatch(/Expected: 2[^]*Facts\.cs:3/);
  });

  test("a project includes the findings and tests of its classes", () => {
    expect(projectOutcome.findings).toEqual(facts.findings);
    expect(projectOutcome.tests.ran).toEqual(expect.arrayContaining(facts.tests.ran));
  });

  test("a class with only skipped tests checks nothing", () => {
    expect(idle).toMatchObject({ checked: 0, tests: { ran: [], skipped: ["Idle.Waits"] } });
  });

  test("a deleted class is skipped", () => {
    expect(deleted.skipped).toBeDefined();
  });

  test("no TRX file remains", () => {
    // A TRX file holds the tests' unmasked output.
    expect(readdirSync(scratch.path("../driven/results"))).toEqual([]);
  });

  test("no target passes when the build fails", () => {
    expect(broken).toMatchObject([
      { partial: true, findings: [{ rule: "CS0103" }] },
      { partial: true, unverified: { reason: "not-covered" } },
    ]);
  });
});
