import { test } from "vitest";
import { createBaselineConfig, expectBaselineStates } from "../../../test/support/baseline-scenario.ts";
import { createScratchProject } from "../../../test/support/project.ts";
import { readSample } from "../../../test/support/samples.ts";

test("a pre-existing failure is counted, a new failure is reported, and skipping the test does not pass", async () => {
  const files = readSample("billing");
  const tests = "tests/test_invoice.py";
  files[tests] = `import pytest\n${files[tests].replace("total([]) == 0", "total([]) == object()")}`;
  await expectBaselineStates(
    await createScratchProject({ ...files, ...createBaselineConfig("pytest") }, { toolchain: null }),
    {
      old: "test_an_empty_invoice_is_free",
      harmless: [tests, "LINES =", "# Two things.\n\nLINES ="],
      breaks: ["src/billing/invoice.py", "+ tax\n", "- tax\n"],
      broken: "test_total_adds_tax",
      skips: [tests, "def test_total_adds", "@pytest.mark.skip\ndef test_total_adds"],
    },
  );
});
