import { expect, test } from "vitest";
import { driveRunner } from "../../../test/support/runner-driver.ts";
import { createGoMod, createGoProject, createSource, createTestSource } from "./support.ts";

test("outcomes list their tests, are partial after a panic or compile error, and defer unused imports", async () => {
  const skippedTest = "\nfunc TestLater(t *testing.T) { t.Skip() }\n";
  const scratch = await createGoProject({
    "go.mod": createGoMod("m"),
    "fails/a_test.go":
      createTestSource("fails", [
        't.Run("a b", func(t *testing.T) { t.Errorf("%p %s", new(int), t.TempDir()) })',
      ]) + skippedTest,
    "panics/a_test.go": createTestSource("panics", ['panic("boom")']) + skippedTest,
    "unused/a.go": createSource("unused", ["os"], "func f() { n := 1 }"),
  });
  scratch.env.GOFLAGS = "-failfast";
  const [testOutcomes] = await driveRunner(scratch, "go/test", [
    { run: ["fails", "panics", "unused", "gone"] },
  ]);
  expect(testOutcomes).toMatchObject([
    {
      findings: [{ test: "TestIt/a_b", message: expect.stringMatching(/^0x… .*\/…\/001$/) }],
      tests: { ran: ["TestIt", "TestIt/a_b"], skipped: ["TestLater"] },
    },
    { partial: true, tests: { ran: ["TestIt"] } },
    { partial: true, unverified: { reason: "not-covered" } },
    { skipped: expect.any(String) },
  ]);
  expect(testOutcomes[0].partial).toBeUndefined();
  const [[vetOutcome]] = await driveRunner(scratch, "go/vet", [{ run: ["unused"] }]);
  expect(vetOutcome.partial).toBe(true);
  expect(vetOutcome.findings.map(({ line, deferred }) => [line, deferred])).toEqual([
    [3, true],
    [5, undefined],
  ]);
});
