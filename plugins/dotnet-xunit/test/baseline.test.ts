import { test } from "vitest";
import { createBaselineConfig, expectBaselineStates } from "../../../test/support/baseline-scenario.ts";
import { editSample, RATES, createRestoredProject, SHIPPING_SAMPLE } from "./support.ts";

test("a pre-existing failure is counted, a new failure is reported, and skipping the test does not pass", async () => {
  const tests = "tests/Shipping.Tests/QuoteTests.cs";
  const fact = "[Fact]\n    public void OrdersAbroad";
  await expectBaselineStates(
    await createRestoredProject({
      ...SHIPPING_SAMPLE,
      ...editSample(tests, "Equal(0m", "Equal(1m"),
      ...createBaselineConfig("dotnet-xunit"),
    }),
    {
      old: "LargeDomesticOrdersShipFree",
      harmless: [tests, "public class", "// Prices.\npublic class"],
      breaks: [RATES, "15m", "16m"],
      broken: "OrdersAbroadNeverShipFree",
      skips: [tests, fact, fact.replace("Fact", 'Fact(Skip = "later")')],
    },
  );
});
