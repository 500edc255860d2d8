import { availableParallelism } from "node:os";
import { defaultExclude, defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";
import { PATH, listUntestablePaths } from "./scripts/toolchains.mjs";

const SLOW = /conformance|install|hosts\.test|dotnet-xunit|plugins\/go\//;

/** By size, the slowest files would come last, and leave the other workers idle. */
class SlowFirst extends BaseSequencer {
  async sort(files) {
    const rank = ({ moduleId }) => Number(SLOW.test(moduleId));
    return (await super.sort(files)).sort((a, b) => rank(b) - rank(a));
  }
}

export default defineConfig({
  test: {
    include: ["{packages,plugins,apps}/*/test/**/*.test.ts", "test/{e2e,fuzz,live,repo,soak}/*.test.ts"],
    exclude: [...defaultExclude, ...listUntestablePaths().flatMap((path) => [path, `${path}/**`])],
    env: { PATH },
    // These limits only end a hung test: real compilers start many times, on machines of any speed.
    testTimeout: 300_000,
    hookTimeout: 120_000,
    // Tests spend much of their time waiting for a tool or a timer.
    maxWorkers: availableParallelism() + 1,
    // Loading the sources anew for each file would add minutes.
    isolate: false,
    sequence: { sequencer: SlowFirst },
    unstubEnvs: true,
    reporters: ["default", "./scripts/count-reporter.mjs"],
  },
});
