// Lints or type-checks the Python that some plugins run inside their tool.
import { execa } from "execa";
import fastGlob from "fast-glob";
import { PATH } from "./toolchains.mjs";

const COMMANDS = {
  lint: [
    ["ruff", "check", "--no-cache"],
    ["ruff", "format", "--no-cache", "--check"],
  ],
  types: [
    [
      "mypy",
      "--cache-dir=.tools/cache/mypy",
      "--disallow-untyped-defs",
      "--disallow-any-generics",
      "--ignore-missing-imports",
    ],
  ],
};

const files = fastGlob.sync("plugins/*/src/**/*.py");
for (const [program, ...args] of COMMANDS[process.argv[2]]) {
  const { failed, shortMessage } = await execa(program, [...args, ...files], {
    env: { PATH },
    stdio: "inherit",
    reject: false,
  });
  if (!failed) continue;
  console.error(shortMessage);
  process.exit(1);
}
