import { restoreNuGetPackages } from "../../../test/support/dotnet.ts";
import { createScratchProject } from "../../../test/support/project.ts";
import { getPluginPath } from "../../../test/support/repo.ts";
import { readSample } from "../../../test/support/samples.ts";

export const SHIPPING_SAMPLE = readSample("shipping");
export const RATES = "src/Shipping/Rates.cs";
export const LIBRARY = "src/Shipping/Shipping.csproj";
export const TESTS = "tests/Shipping.Tests/Shipping.Tests.csproj";

export const createConfig = (overrides = {}) =>
  JSON.stringify({ plugins: [getPluginPath("dotnet-xunit")], budget: 280, timeout: 280, ...overrides });

/** Returns `file` of the sample with `from` replaced by `to`. */
export const editSample = (file, from, to) => ({ [file]: SHIPPING_SAMPLE[file].replace(from, to) });

export async function createRestoredProject(files) {
  const scratch = await createScratchProject(
    { "afteredit.json": createConfig(), ...files },
    { toolchain: null },
  );
  await restoreNuGetPackages(scratch);
  return scratch;
}

/** Checks `files` and returns the report of the only check. */
export const runCheck = async (scratch, ...files) => (await scratch.check(files)).checks[0];
