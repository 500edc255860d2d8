import { linkToolchain } from "../../support/repo.ts";
import { readSample } from "../../support/samples.ts";
import { linkCommands, NODE_COMMANDS } from "../node-commands.ts";

const files = readSample("shop");
// The blog hook selects tests by file name, so the edited file has a test of the same name.
const file = "src/cart.ts";

export default {
  target: { "blog hook": 10, "tuned hook": 8 },
  files,

  install(scratch) {
    linkToolchain(scratch.root, "current");
    linkCommands(scratch);
  },

  /** Each edit has a unique text, which misses every cache, and changes executed code. */
  createEdit: (number, isBreaking) => ({
    file,
    text: files[file].replace(
      "return subtotal(items) +",
      `const step${number}  =  ${isBreaking ? number : 0}\n  return step${number} + subtotal(items) +`,
    ),
    formatted: `step${number} = `,
  }),

  format: NODE_COMMANDS.prettier,
  checks: [NODE_COMMANDS.typescript, NODE_COMMANDS.jest],
  blogHook: `npx prettier --write "$file" >/dev/null
    npx jest --passWithNoTests "$(basename "$file" .ts)" >&2 || exit 2`,
};
