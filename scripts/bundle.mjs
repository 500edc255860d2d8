import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/**
 * Returns the build options for shipped code. Every dependency is bundled, so an install downloads nothing else.
 * `options.copied` lists the packages whose files ship unchanged, each with its additional licence files.
 */
export function createBundleConfig(entry, options = {}) {
  const { notices = "THIRD-PARTY-LICENSES.txt", copied = [], extraPlugins = [], ...overrides } = options;
  return {
    entry,
    platform: "node",
    target: "node20.19",
    format: "esm",
    dts: false,
    shims: true,
    logLevel: "warn",
    deps: { alwaysBundle: [/./], onlyBundle: false },
    // jsonc-parser's `main` is a UMD build whose requires cannot be bundled.
    inputOptions: { resolve: { mainFields: ["module", "main"] } },
    plugins: [createLicenseNoticesPlugin(notices, copied), ...extraPlugins],
    ...overrides,
  };
}

function createLicenseNoticesPlugin(fileName, copied) {
  return {
    name: "license-notices",
    generateBundle(_options, chunks) {
      const modules = Object.values(chunks).flatMap((chunk) => chunk.moduleIds ?? []);
      const directories = modules.flatMap(
        (id) => /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(id)?.[0] ?? [],
      );
      const bundled = [...new Set(directories)].sort().map((directory) => ({ directory }));
      const source = [...bundled, ...copied].map(formatLicenseNotice).join("\n\n");
      if (source) this.emitFile({ type: "asset", fileName, source });
    },
  };
}

function formatLicenseNotice({ directory, licenses = [] }) {
  const { name, version, license } = JSON.parse(readFileSync(join(directory, "package.json"), "utf8"));
  const files = readdirSync(directory).filter((file) => /^licen[sc]e/i.test(file));
  const texts = [...files, ...licenses].map((file) => readFileSync(join(directory, file), "utf8"));
  return [`# ${name} ${version} (${license})`, ...texts].join("\n\n");
}
