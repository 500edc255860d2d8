// Detects languages for which a project without a format command configures another formatter.
import { dirname, extname, join } from "node:path";
import { listAncestorDirectories, readDirectoryNames } from "@afteredit/plugin";
import { readJson } from "@afteredit/plugin/node";

export const CONFIG_NAMES = /^(\.prettierrc|prettier\.config\.)/;

const LANGUAGES: Record<string, RegExp> = {
  javascript: /^\.[cm]?[jt]sx?$/,
  json: /^\.json[c5]?$/,
  css: /^\.css$/,
  scss: /^\.(scss|less)$/,
  graphql: /^\.(graphql|gql)$/,
  markdown: /^\.mdx?$/,
  yaml: /^\.ya?ml$/,
  html: /^\.(html|vue|svelte|astro)$/,
};
const BIOME_DEFAULT_LANGUAGES = ["javascript", "json", "css", "graphql"];
/** By language, matches the URLs of the dprint plugins that format it. */
const DPRINT_PLUGINS: Record<string, RegExp> = {
  javascript: /typescript|biome|oxc/,
  json: /json-|biome/,
  css: /malva/,
  scss: /malva/,
  graphql: /graphql/,
  markdown: /markdown/,
  yaml: /yaml/,
  html: /markup_fmt/,
};

type Config = Record<string, unknown>;

const FORMATTERS: { configName: RegExp; formatsLanguage: (config: Config, language: string) => boolean }[] = [
  { configName: /^\.?biome\.jsonc?$/, formatsLanguage: isFormattedByBiome },
  { configName: /^\.?dprint\.jsonc?$/, formatsLanguage: isFormattedByDprint },
  { configName: /^\.oxfmtrc\.jsonc?$/, formatsLanguage: () => true },
  { configName: /^deno\.jsonc?$/, formatsLanguage: (config) => "fmt" in config },
];

/** The name of another formatter's config file that applies to `file`, unless a prettier config file is nearer. */
export function findOtherFormatterConfig(file: string, tree: string): string | undefined {
  const [language = ""] = Object.entries(LANGUAGES).find(([, pattern]) => pattern.test(extname(file))) ?? [];
  for (const directory of listAncestorDirectories(dirname(file), tree)) {
    const names = readDirectoryNames(directory);
    for (const { configName, formatsLanguage } of FORMATTERS) {
      const name = names.find((candidate) => configName.test(candidate));
      if (name !== undefined && formatsLanguage(readJson(join(directory, name)), language)) return name;
    }
    if (names.some((name) => CONFIG_NAMES.test(name))) break;
  }
  return undefined;
}

function isFormattedByBiome(config: Config, language: string): boolean {
  const isEnabledIn = (section: unknown): boolean | undefined =>
    (section as { formatter?: { enabled?: boolean } } | undefined)?.formatter?.enabled;
  return (
    isEnabledIn(config[language]) ??
    (isEnabledIn(config) !== false && BIOME_DEFAULT_LANGUAGES.includes(language))
  );
}

function isFormattedByDprint({ plugins }: Config, language: string): boolean {
  // Without a list the plugins come from `extends`, and may format anything.
  if (!Array.isArray(plugins)) return true;
  return plugins.map(String).some((url) => url.includes("prettier") || DPRINT_PLUGINS[language]?.test(url));
}
