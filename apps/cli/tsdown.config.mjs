import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { createBundleConfig } from "../../scripts/bundle.mjs";
import { createCodeCachePlugin, createInlineCodeCachePlugin } from "../../scripts/code-cache.mjs";

const readManifest = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), "utf8"));
const plugins = Object.keys(readManifest("package.json").dependencies).flatMap(
  (name) => /^@afteredit\/plugin-(.*)/.exec(name)?.[1] ?? [],
);

// By default V8 reserves 32 MB for the young generation and lets the heap grow fourfold between collections.
const serverFlags = ["--max-semi-space-size=1", "--optimize-for-size", "--heap-growing-percent=20"];
const buildId = randomUUID();
const sharedOptions = {
  outDir: "../../dist",
  define: {
    BUILD: JSON.stringify({
      version: readManifest("../../package.json").version,
      id: buildId,
      plugins,
      serverFlags,
    }),
  },
};

// CommonJS starts faster than an ES module, and only a script can have a code cache.
const commonJsOptions = { ...sharedOptions, format: "cjs", outputOptions: { strict: true } };

export default [
  // The hook client is a single minified file, because it starts several times per edit.
  createBundleConfig(
    { afteredit: "src/client/main.ts" },
    { ...commonJsOptions, minify: true, extraPlugins: [createInlineCodeCachePlugin(buildId)] },
  ),
  createBundleConfig(
    {
      cli: "src/commands/main.ts",
      stop: "src/commands/stop-main.ts",
      server: "src/server/main.ts",
      "in-process": "src/server/in-process.ts",
      "sdk-thread": "src/sdk/thread.ts",
    },
    {
      ...commonJsOptions,
      extraPlugins: [
        createCodeCachePlugin(buildId, { warmUpBundle: "in-process.cjs", nodeFlags: serverFlags }),
      ],
      copy: [
        ...plugins.map((name) => ({
          from: `../../plugins/${name}/dist/*`,
          to: `../../dist/plugins/${name}`,
        })),
        { from: "../ui/dist/*", to: "../../dist/ui" },
        { from: "../ui/dist/pdfjs/*", to: "../../dist/ui/pdfjs" },
      ],
    },
  ),
  // An ES module, because the container transport follows its imports to find the files to send.
  createBundleConfig(
    { worker: "src/worker.ts" },
    { ...sharedOptions, notices: "THIRD-PARTY-LICENSES-worker.txt" },
  ),
  // A separate bundle, so that a program that imports the SDK does not load the core.
  createBundleConfig(
    { sdk: "src/sdk/index.ts" },
    { ...sharedOptions, dts: true, tsconfig: "../../tsconfig.json" },
  ),
  createBundleConfig(
    {
      index: "../../packages/plugin/src/index.ts",
      node: "../../packages/plugin/src/node/index.ts",
      python: "../../packages/plugin/src/python/index.ts",
      traces: "../../packages/plugin/src/traces/index.ts",
    },
    { outDir: "../../dist/api", dts: true, tsconfig: "../../tsconfig.json" },
  ),
];
