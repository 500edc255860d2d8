import { existsSync, readFileSync, realpathSync, symlinkSync } from "node:fs";
import { join } from "node:path";

/** The fastest shell command for each package. */
export const NODE_COMMANDS = {
  prettier: 'node_modules/.bin/prettier --write "$file"',
  typescript:
    "node_modules/.bin/tsc --noEmit --incremental --tsBuildInfoFile node_modules/.cache/tsbuildinfo",
  jest: 'node_modules/.bin/jest --coverage=false --passWithNoTests --findRelatedTests "$file"',
  vitest: 'node_modules/.bin/vitest related --run --coverage.enabled=false "$file"',
};

/** Creates the node_modules/.bin entries, which packages that are only linked into node_modules lack. */
export function linkCommands(scratch) {
  for (const name of Object.keys(NODE_COMMANDS)) {
    const command = name === "typescript" ? "tsc" : name;
    const [installed, link] = [name, `.bin/${command}`].map((path) => scratch.path(`node_modules/${path}`));
    if (!existsSync(installed) || existsSync(link)) continue;
    const { bin } = JSON.parse(readFileSync(join(installed, "package.json"), "utf8"));
    symlinkSync(join(realpathSync(installed), bin[command] ?? bin), link);
  }
}
