import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { renderChart } from "../bench/chart.ts";
import { REPO_ROOT } from "../support/repo.ts";

test("the chart shows the figures of the benchmarks page", async () => {
  const chart = renderChart(readFileSync(join(REPO_ROOT, "docs/benchmarks.md"), "utf8"));
  expect(chart).not.toMatch(/NaN|undefined/);
  await expect(chart).toMatchFileSnapshot(join(REPO_ROOT, "docs/images/speed.svg"));
});
