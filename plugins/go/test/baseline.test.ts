import { expect, test } from "vitest";
import { Agent } from "../../../test/support/agent.ts";
import { createBaselineConfig, expectBaselineStates } from "../../../test/support/baseline-scenario.ts";
import { createGoProject, PARCELS_SAMPLE } from "./support.ts";

test("a pre-existing failure is counted, a new failure is reported, and skipping the test does not pass", async () => {
  const tests = "quote/quote_test.go";
  const files = {
    ...PARCELS_SAMPLE,
    [tests]: `${PARCELS_SAMPLE[tests]}\nfunc TestAbroad(t *testing.T) {\n\tt.Error("no rates yet")\n}\n`,
  };
  await expectBaselineStates(await createGoProject({ ...files, ...createBaselineConfig("go") }), {
    old: "TestAbroad",
    harmless: [tests, "func TestOneKilo", "// The usual case.\nfunc TestOneKilo"],
    breaks: ["rates/rates.go", "400", "450"],
    broken: "TestOneKilo",
    skips: [tests, "\twant, err", "\tt.Skip()\n\twant, err"],
  });
});

test("an unused import prevents tests from running and is reported only at stop", async () => {
  const agent = await new Agent(
    await createGoProject({ ...PARCELS_SAMPLE, ...createBaselineConfig("go") }),
  ).start();
  const reply = await agent.edit("rates/rates.go", "const base", 'import "math"\n\nconst base');
  expect(reply).toMatch(/^afteredit: unverified/);
  expect(reply).not.toContain("not used");
  expect((await agent.stop()).reason).toMatch(/^afteredit: failed[^]*"math" imported and not used/);
});
