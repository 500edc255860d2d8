import { Scratch } from "@afteredit/plugin/conformance";
import { CLI_COMMAND, linkToolchain } from "./repo.ts";
import { registerCleanup } from "./suite-fixture.ts";

/**
 * Creates a committed scratch project with `toolchain` linked in. Removes it and stops its server after the test,
 * or after the suite if called during `setUpSuite`.
 */
export async function createScratchProject(files, { toolchain = "current", git = true } = {}) {
  const scratch = new Scratch(CLI_COMMAND);
  registerCleanup(() => scratch.remove());
  scratch.write({ ".gitignore": "node_modules\n", ...files });
  if (toolchain) linkToolchain(scratch.root, toolchain);
  if (git) await scratch.commit();
  return scratch;
}
