import { defineConformanceTests } from "../../../test/support/conformance.ts";
import { installTurbo, toJson, monorepo, TASKS } from "./monorepo.ts";

// Each task starts npm, so this sample has only a build task. turbo.test.ts covers test tasks.
defineConformanceTests("turbo", {
  plugin: "turbo",
  files: { ...monorepo, "turbo.json": toJson({ tasks: { build: TASKS.build } }) },
  install: (scratch) => installTurbo(scratch.root),
  entry: "packages/tax/src/rate.js",
  edits: [
    {
      name: "a file that does not parse",
      files: { "packages/tax/src/vat.js": "\nlet = = 1;\n" },
      breaks: { file: "packages/tax/src/vat.js", line: 2 },
    },
  ],
  unchecked: { "packages/tax/no-input.js": "" },
  crash: { "turbo.json": toJson({ tasks: { build: { dependsOn: ["absent#build"] } } }) },
});
