import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { JsonFile, loadPlugin, locatePlugin, getErrorMessage, UserError } from "@afteredit/core";
import { createConformanceCases, type Sample } from "@afteredit/plugin/conformance";
import { execa } from "execa";
import { printLines } from "../commands/print.ts";
import { getDistPath } from "../installation.ts";

/** Runs the conformance suite on the plugin in `directory`, using the `sample.mjs` in that directory. */
export async function testPlugin(directory: string, seed: number): Promise<void> {
  if (!Number.isInteger(seed)) throw new UserError(`--seed must be an integer, received ${seed}.`);
  const sampleFile = join(directory, "sample.mjs");
  if (!existsSync(sampleFile)) return runPackageTests(directory, seed);
  const plugin = locatePlugin(directory, directory, {});
  await loadPlugin(plugin);
  const cases = createConformanceCases(
    { ...(await loadSample(sampleFile)), plugin },
    { cli: [process.execPath, getDistPath("afteredit.cjs")], seed },
  );

  let failedCount = 0;
  for (const { name, run } of cases) {
    const errorMessage = await run().then(() => undefined, getErrorMessage);
    printLines(
      errorMessage === undefined
        ? `ok      ${name}`
        : `FAILED  ${name}\n${errorMessage.replace(/^/gm, "        ")}`,
    );
    if (errorMessage !== undefined) failedCount++;
  }
  printLines(`${cases.length - failedCount} passed, ${failedCount} failed`);
  process.exitCode = failedCount > 0 ? 1 : 0;
}

async function loadSample(file: string): Promise<Sample> {
  const module = (await import(pathToFileURL(file).href).catch((error: unknown) => {
    throw new UserError(`Failed to load sample.mjs: ${getErrorMessage(error)}`);
  })) as { default?: Partial<Sample> };
  const missingKeys = (["files", "entry", "edits", "crash"] as const).filter(
    (key) => module.default?.[key] === undefined,
  );
  if (missingKeys.length > 0)
    throw new UserError(`The default export of sample.mjs lacks: ${missingKeys.join(", ")}.`);
  return module.default as Sample;
}

/** Runs `npm test` for an official plugin, whose tests build it and run the conformance suite on several samples. */
async function runPackageTests(directory: string, seed: number): Promise<void> {
  const name = JsonFile.read(join(directory, "package.json"), "package.json").getValue(["name"]);
  if (!String(name).startsWith("@afteredit/plugin-")) {
    throw new UserError(
      `${directory} has no sample.mjs. Pass a plugin directory, or create one with: afteredit plugin new NAME`,
    );
  }
  const { failed } = await execa("npm", ["test"], {
    cwd: directory,
    env: { SEED: String(seed) },
    stdio: "inherit",
    reject: false,
  });
  process.exitCode = failed ? 1 : 0;
}
