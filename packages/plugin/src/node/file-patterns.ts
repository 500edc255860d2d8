/** The `Plugin.vendored` value for npm projects. */
export const VENDORED_DIRECTORIES = ["node_modules"];

/** Globs of JavaScript and TypeScript files. */
export const SOURCE_FILES = ["**/*.{js,jsx,mjs,cjs,ts,tsx,mts,cts}"];

/** Globs of the files that tests are expected to cover. Declaration files and tool config files are excluded. */
export const TESTED_FILES = [
  ...SOURCE_FILES,
  "**/*.{vue,svelte}",
  "!**/*.d.{ts,mts,cts}",
  "!**/{eslint,prettier,jest,vitest,vite,babel,rollup,webpack,tsup,tsdown,next,postcss,tailwind,playwright}.config.*",
  "!**/.*rc.*",
];

/**
 * Names of manifests and lockfiles. A change to one may change the version of the tool, its plugins or an imported
 * package.
 */
export const DEPENDENCY_FILES = [
  "package.json",
  "package-lock.json",
  "npm-shrinkwrap.json",
  "pnpm-lock.yaml",
  "yarn.lock",
  "bun.lock",
  "bun.lockb",
];

/** Whether `file` can contain imports: JavaScript, TypeScript, Vue, Svelte, Astro or MDX. */
export function isSource(file: string): boolean {
  return /\.([cm]?[jt]sx?|vue|svelte|astro|mdx)$/.test(file);
}

/** Whether `file` is inside a `node_modules` directory. */
export function isVendored(file: string): boolean {
  return /[\\/]node_modules[\\/]/.test(file);
}
