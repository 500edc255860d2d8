import { rmSync } from "node:fs";
import { basename } from "node:path";
import { killProcessTree } from "../../../packages/core/src/system/kill-process-tree.ts";
import { restoreNuGetPackages } from "../../support/dotnet.ts";
import { readSample } from "../../support/samples.ts";

const files = readSample("shipping");
const file = "src/Shipping/Rates.cs";

export default {
  target: { "tuned hook": 2 },
  files,

  async install(scratch) {
    await restoreNuGetPackages(scratch);
    // The peer keeps its build servers running, as by default. This id isolates them, and lets `cleanUp` kill
    // them.
    scratch.env.SharedCompilationId = `peer-${basename(scratch.base)}`;
  },

  cleanUp({ env: { SharedCompilationId } }) {
    if (!SharedCompilationId) return;
    killProcessTree(undefined, SharedCompilationId);
    rmSync(`/tmp/${SharedCompilationId}`, { force: true });
  },

  /** Each edit has a unique text, which misses every cache, and changes executed code. */
  createEdit: (number, isBreaking) => ({
    file,
    text: files[file].replace(
      "return start +",
      `var step${number} = ${isBreaking ? number : 0}m;\n        return step${number} + start +`,
    ),
  }),

  checks: ["dotnet test tests/Shipping.Tests --filter FullyQualifiedName~QuoteTests"],
};
