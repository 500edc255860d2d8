import { mkdirSync, readFileSync, realpathSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { REPO_ROOT } from "../../../test/support/repo.ts";

export const toJson = (value) => JSON.stringify(value);

export const TASKS = {
  build: { dependsOn: ["^build"], inputs: ["src/**"] },
  test: { dependsOn: ["build"] },
  dev: { persistent: true, cache: false },
};

/** `shop` depends on `tax`. Each script that executes appends a line to `runs` in the home directory. */
export const monorepo = {
  ".gitignore": "node_modules\n.turbo\n",
  "package.json": toJson({ name: "root", packageManager: "npm@10.0.0", workspaces: ["packages/*"] }),
  "turbo.json": toJson({ tasks: TASKS }),
  "packages/tax/package.json": toJson({
    name: "tax",
    scripts: { build: 'echo tax#build >> ~/runs; for f in src/*.js; do node --check "$f" || exit 1; done' },
  }),
  "packages/tax/src/rate.js": "exports.rate = 10;\n",
  "packages/shop/package.json": toJson({
    name: "shop",
    dependencies: { tax: "*" },
    scripts: {
      test: "echo shop#test >> ~/runs; node --test-reporter=tap cart.test.js",
      dev: "echo shop#dev >> ~/runs",
    },
  }),
  "packages/shop/cart.test.js": `const { rate } = require("../tax/src/rate.js");
require("node:test")("adds tax", () => {
  require("node:assert").strictEqual(100 + rate, 110);
});
`,
};

export function installTurbo(directory) {
  mkdirSync(join(directory, "node_modules"), { recursive: true });
  symlinkSync(
    realpathSync(join(REPO_ROOT, "node_modules/turbo")),
    join(directory, "node_modules/turbo"),
    "junction",
  );
}

export const readRunLog = (scratch) =>
  readFileSync(join(scratch.env.HOME, "runs"), { encoding: "utf8", flag: "a+" }).split("\n").filter(Boolean);
