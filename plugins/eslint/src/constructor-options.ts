// Translates the options of a step into those of the `ESLint` constructor, as ESLint's command line does.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { StepArguments } from "@afteredit/plugin";
import { resolveAsNode, type Tool } from "@afteredit/plugin/node";
import type { Rule } from "eslint";

interface StructuredValues {
  env?: string[];
  ext?: string[];
  flag?: string[];
  global?: string[];
  plugin?: string[];
  rule?: Record<string, unknown>;
  parserOptions?: Record<string, unknown>;
}

type Optionator = (spec: object) => {
  parse: (args: string[], options: { slice: number }) => StructuredValues;
};

const VALUE_TYPES = {
  env: "[String]",
  ext: "[String]",
  flag: "[String]",
  global: "[String]",
  plugin: "[String]",
  rule: "Object",
  "parser-options": "Object",
};
// Without this, eslint-plugin-import caches each resolution for 30 s.
const SETTINGS = { "import/cache": { lifetime: 0 }, "import-x/cache": { lifetime: 0 } };
const OBSERVER_RULES = { "afteredit/observe": "warn" };
const LEGACY_OPTIONS = ["env", "ignore-path", "no-eslintrc", "resolve-plugins-relative-to", "rulesdir"];

/** Parses the list and object options of `parsed` with optionator, as ESLint's command line does. */
export function parseStructuredValues(tool: Tool, parsed: StepArguments): StructuredValues {
  const args = parsed.serializeOptions(Object.keys(VALUE_TYPES));
  if (args.length === 0) return {};
  const options = Object.entries(VALUE_TYPES).map(([option, type]) => ({ option, type }));
  const defaults = { concatRepeatedArrays: true, mergeRepeatedObjects: true };
  return (tool.require("optionator") as Optionator)({ defaults, options }).parse(args, { slice: 0 });
}

export function addLeadingDot(extension: string): string {
  return extension.replace(/^\.?/, ".");
}

/** Returns the constructor options for a flat config, with `observer` as an additional rule. */
export async function createFlatOptions(
  parsed: StepArguments,
  values: StructuredValues,
  observer: Rule.RuleModule,
): Promise<object> {
  const legacyOption = LEGACY_OPTIONS.find((name) => parsed.hasOption(name));
  if (legacyOption !== undefined)
    throw new Error(
      `${parsed.step.source} passes --${legacyOption}, which eslint rejects with a flat config.`,
    );
  const parser = parsed.getValue("parser");
  const languageOptions = removeUndefined({
    globals: getGlobals(values),
    parserOptions: values.parserOptions,
    parser: parser && (await importPackage(parsed, parser)),
  });
  const linterOptions = removeUndefined({
    reportUnusedDisableDirectives: getUnusedDirectivesSeverity(parsed),
    reportUnusedInlineConfigs: normalizeSeverity(parsed.getValue("report-unused-inline-configs")),
  });
  const plugins: Record<string, unknown> = { afteredit: { rules: { observe: observer } } };
  for (const name of values.plugin ?? []) {
    const shortName = name.replace(/(^|\/)eslint-plugin-/, "$1").replace(/\/eslint-plugin$/, "");
    plugins[shortName] = (await importPackage(parsed, getPluginPackageName(shortName))).default;
  }
  const ignorePatterns = parsed.getValues("ignore-pattern");
  return removeUndefined({
    ...getCommonOptions(parsed),
    ...(parsed.hasOption("no-config-lookup") && !parsed.hasOption("config") && { overrideConfigFile: true }),
    flags: values.flag,
    ignorePatterns: ignorePatterns.length > 0 ? ignorePatterns : undefined,
    overrideConfig: [
      {
        // An empty object would be validated against languages that take no options.
        ...(Object.keys(languageOptions).length > 0 && { languageOptions }),
        linterOptions,
        plugins,
        rules: { ...values.rule, ...OBSERVER_RULES },
        settings: SETTINGS,
      },
      ...(values.ext ? [{ files: values.ext.map((extension) => `**/*${addLeadingDot(extension)}`) }] : []),
    ],
  });
}

/** Returns the constructor options for an `.eslintrc` config, with `observer` as an additional rule. */
export function createLegacyOptions(
  parsed: StepArguments,
  values: StructuredValues,
  observer: Rule.RuleModule,
): object {
  return removeUndefined({
    ...getCommonOptions(parsed),
    useEslintrc: !parsed.hasOption("no-eslintrc"),
    ignorePath: parsed.resolvePaths("ignore-path").at(-1),
    resolvePluginsRelativeTo: parsed.resolvePaths("resolve-plugins-relative-to").at(-1),
    rulePaths: parsed.resolvePaths("rulesdir"),
    reportUnusedDisableDirectives: getUnusedDirectivesSeverity(parsed),
    plugins: { afteredit: { rules: { observe: observer } } },
    overrideConfig: removeUndefined({
      env: values.env && Object.fromEntries(values.env.map((name) => [name, true])),
      globals: getGlobals(values),
      ignorePatterns: parsed.getValues("ignore-pattern"),
      parser: parsed.getValue("parser"),
      parserOptions: values.parserOptions,
      plugins: [...(values.plugin ?? []), "afteredit"],
      rules: { ...values.rule, ...OBSERVER_RULES },
      settings: SETTINGS,
    }),
  });
}

function getCommonOptions(parsed: StepArguments): object {
  return {
    cwd: parsed.step.directory,
    overrideConfigFile: parsed.resolvePaths("config").at(-1),
    ignore: !parsed.hasOption("no-ignore"),
    allowInlineConfig: !parsed.hasOption("no-inline-config"),
  };
}

function getGlobals({ global }: StructuredValues): Record<string, string> | undefined {
  const toEntry = (name: string): [string, string] => [
    name.replace(/:true$/, ""),
    name.endsWith(":true") ? "writable" : "readonly",
  ];
  return global && Object.fromEntries(global.map(toEntry));
}

function getUnusedDirectivesSeverity(parsed: StepArguments): string | undefined {
  if (parsed.hasOption("report-unused-disable-directives")) return "error";
  return normalizeSeverity(parsed.getValue("report-unused-disable-directives-severity"));
}

function normalizeSeverity(severity: string | undefined): string | undefined {
  return ["off", "warn", "error"][Number(severity)] ?? severity;
}

/** `a` is `eslint-plugin-a`, `@scope` is `@scope/eslint-plugin`, and `@scope/a` is `@scope/eslint-plugin-a`. */
function getPluginPackageName(shortName: string): string {
  if (!shortName.startsWith("@")) return `eslint-plugin-${shortName}`;
  return shortName.includes("/") ? shortName.replace("/", "/eslint-plugin-") : `${shortName}/eslint-plugin`;
}

async function importPackage({ step }: StepArguments, name: string): Promise<{ default?: unknown }> {
  const file = resolveAsNode(name, join(step.directory, "package.json"));
  if (file === undefined) throw new Error(`Cannot resolve "${name}", which ${step.source} passes to eslint.`);
  return (await import(pathToFileURL(file).href)) as { default?: unknown };
}

function removeUndefined(object: object): object {
  return Object.fromEntries(Object.entries(object).filter(([, value]) => value !== undefined));
}
