// Defines a fault-injection test with memory and time limits. `npm run soak` sets SOAK; `npm test` runs a short
// form.
import fc from "fast-check";
import { test } from "vitest";
import { seed } from "../../support/seed.ts";
import { sendSignal } from "./processes.ts";
import { SoakFixture } from "./soak-fixture.ts";

export const isFullSoak = Boolean(process.env.SOAK);

/** `total` limits the summed RSS of a project's processes, and `server` the peak RSS of its server. */
const MEMORY_LIMITS_MB = { total: 3072, server: 256 };
const TIMEOUT_SECONDS = 240;
const SAMPLE_INTERVAL_MS = 200;

/** If `isQuick` is true, the test also runs in `npm test`. `body` may return a remark for the result line. */
export function defineFaultTest(
  title,
  { isQuick = false, timeoutSeconds = TIMEOUT_SECONDS, memoryLimitsMb = {} },
  body,
) {
  if (process.platform !== "linux" || !(isFullSoak || isQuick)) return void test.skip(title);
  test(title, { timeout: timeoutSeconds * 1000 }, async ({ onTestFinished }) => {
    const startTime = performance.now();
    const randomValues = fc.sample(fc.noBias(fc.nat(999_999)), { seed, numRuns: 1000 });
    const fixture = new SoakFixture(() => (randomValues.push(randomValues.shift()), randomValues[0] / 1e6));
    const [limits, peaks] = [
      { ...MEMORY_LIMITS_MB, ...memoryLimitsMb },
      { total: 0, server: 0 },
    ];
    const { promise: limitExceeded, reject } = withResolvers();
    const sampleMemory = () => {
      const all = fixture.listProcesses();
      const total = all.reduce((sum, { rss }) => sum + rss, 0);
      const servers = all.filter(({ role }) => role === "server").map(({ peak }) => peak);
      Object.assign(peaks, {
        total: Math.max(peaks.total, total),
        server: Math.max(peaks.server, ...servers),
      });
      for (const [name, peak] of Object.entries(peaks))
        if (peak > limits[name])
          reject(
            new Error(`${name} memory is ${Math.round(peak)} MB, above the limit of ${limits[name]} MB`),
          );
    };
    const sampleTimer = setInterval(sampleMemory, SAMPLE_INTERVAL_MS);
    onTestFinished(async () => {
      clearInterval(sampleTimer);
      for (const { pid } of fixture.listProcesses()) sendSignal(pid);
      await fixture.scratch.remove();
    });
    const run = async () => {
      const remark = await body(fixture);
      sampleMemory();
      await fixture.stop();
      return remark;
    };
    const remark = await Promise.race([run(), limitExceeded]);
    const figures = [
      `${((performance.now() - startTime) / 1000).toFixed(1)} s`,
      `server ${Math.round(peaks.server)} MB`,
      `all ${Math.round(peaks.total)} MB`,
    ];
    if (isFullSoak)
      process.stdout.write(`ok  ${title}: ${[...figures, remark].filter(Boolean).join(", ")}\n`);
  });
}

function withResolvers() {
  let reject;
  return { promise: new Promise((_, fail) => (reject = fail)), reject };
}
