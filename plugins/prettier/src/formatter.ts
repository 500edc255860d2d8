import { basename, dirname, join } from "node:path";
import {
  describeOutOfScope,
  type Finding,
  listAncestorDirectories,
  type FormatResult,
  type Formatter,
  type Project,
  readText,
  type StepArguments,
} from "@afteredit/plugin";
import { readJson, resolveAsNode, resolveRelative, restartOnConfig } from "@afteredit/plugin/node";
import type * as Prettier from "prettier";
import { getPlugins, getStyleOptions, parsePrettierStep, selectsFile } from "./invocation.ts";
import { findOtherFormatterConfig } from "./other-formatters.ts";
import { TemplateTags } from "./templates.ts";
import { requirePrettier } from "./tool.ts";

const IGNORED = { skipped: "prettier ignores it" };
const TEMPLATE = { skipped: "it is a template, which prettier would damage" };

export function startPrettier(project: Project): Formatter {
  const tool = requirePrettier(project);
  const prettier = tool.require(tool.directory) as typeof Prettier;
  const steps = project.steps.map(parsePrettierStep);
  const ignoreFileNames = tool.major >= 3 ? [".gitignore", ".prettierignore"] : [".prettierignore"];
  const listIgnoreFiles = (directory: string): string[] =>
    ignoreFileNames.map((name) => join(directory, name));

  async function loadConfig(file: string, parsed?: StepArguments): Promise<Prettier.Options | null> {
    if (parsed?.hasOption("no-config")) return null;
    const explicitFile = parsed?.resolvePaths("config").at(-1);
    const configFile = explicitFile ?? (await prettier.resolveConfigFile(file));
    if (configFile !== null) restartOnConfig(project, [configFile, ...resolveSharedConfig(configFile)]);
    const editorconfig = !parsed?.hasOption("no-editorconfig");
    const config = await prettier.resolveConfig(file, { editorconfig, config: explicitFile });
    const plugins = config?.plugins?.filter((plugin) => typeof plugin === "string") ?? [];
    restartOnConfig(
      project,
      plugins.flatMap((plugin) => resolveRelative(plugin, configFile ?? file) ?? plugin),
    );
    return config;
  }

  function getCommandLineOptions(parsed: StepArguments): Prettier.Options {
    const { directory } = parsed.step;
    // prettier resolves a package name from the working directory, which here is `project.root`.
    const plugins = getPlugins(parsed).map((plugin) =>
      directory === project.root
        ? plugin
        : (resolveAsNode(plugin, join(directory, "package.json")) ?? plugin),
    );
    restartOnConfig(project, plugins);
    const searchDirectories = parsed.resolvePaths("plugin-search-dir");
    return {
      ...getStyleOptions(parsed),
      ...(plugins.length > 0 && { plugins }),
      // Only prettier 2 searches for plugins.
      ...(searchDirectories.length > 0 && { pluginSearchDirs: searchDirectories }),
      ...(parsed.hasOption("no-plugin-search") && { pluginSearchDirs: false }),
    };
  }

  async function resolveOptions(file: string, parsed?: StepArguments): Promise<Prettier.Options> {
    const config = await loadConfig(file, parsed);
    const commandLine = parsed && getCommandLineOptions(parsed);
    const precedence = parsed?.getValue("config-precedence");
    const merged =
      precedence === "file-override" ? { ...commandLine, ...config } : { ...config, ...commandLine };
    const options = precedence === "prefer-file" ? (config ?? commandLine) : merged;
    // prettier's default converts CRLF to LF. Do that only if the project's options request it.
    return { endOfLine: "auto", ...options, filepath: file };
  }

  async function isIgnored(file: string, ignoreFiles: string[]): Promise<boolean> {
    for (const ignorePath of ignoreFiles)
      if ((await prettier.getFileInfo(file, { ignorePath, resolveConfig: false })).ignored) return true;
    return false;
  }

  /** The options with which the project formats `file`. Of several steps, the last one determines the result. */
  async function selectOptions(file: string): Promise<{ options: Prettier.Options } | { skipped: string }> {
    if (steps.length === 0) {
      const otherConfig = findOtherFormatterConfig(file, project.tree);
      if (otherConfig !== undefined) return { skipped: `${otherConfig} configures another formatter for it` };
      // The command line reads ignore files only in its working directory, which may be any ancestor of `file`.
      const ignoreFiles = listAncestorDirectories(dirname(file), project.tree).flatMap(listIgnoreFiles);
      return (await isIgnored(file, ignoreFiles)) ? IGNORED : { options: await resolveOptions(file) };
    }
    const selecting = steps.filter((parsed) => selectsFile(parsed, file));
    for (const parsed of selecting.toReversed()) {
      const explicitFiles = parsed.resolvePaths("ignore-path");
      const ignoreFiles = explicitFiles.length > 0 ? explicitFiles : listIgnoreFiles(parsed.step.directory);
      if (!(await isIgnored(file, ignoreFiles))) return { options: await resolveOptions(file, parsed) };
    }
    return selecting.length > 0 ? IGNORED : { skipped: describeOutOfScope(project.steps) };
  }

  /** prettier returns a text that a pragma excludes unchanged. Formatting removes trailing blank lines. */
  async function isExcludedByPragma(text: string, options: Prettier.Options): Promise<boolean> {
    if (!options.requirePragma && !options.checkIgnorePragma) return false;
    return (await prettier.format(`${text}\n\n\n`, options)).replaceAll("\r", "").endsWith("\n\n\n");
  }

  return {
    async warm() {
      await prettier.format("export const warm = (up: number[]) => ({ up });", { parser: "typescript" });
      await prettier.format("export const warm = (up) => ({ up });", { parser: "babel" });
    },

    async format(file, text): Promise<FormatResult> {
      const selection = await selectOptions(file);
      if ("skipped" in selection) return selection;
      const { options } = selection;
      const tags = new TemplateTags(file, text, options.parser);
      // If the project has a command or selects a parser (usually a plugin's), it formats the template
      // intentionally.
      const isDeclared = steps.length > 0 || options.parser !== undefined;
      if (!isDeclared && tags.hasSignificantLayout(project.tree)) return TEMPLATE;
      try {
        const formatted = await prettier.format(text, options);
        if (formatted === text && (await isExcludedByPragma(text, options)))
          return { skipped: "prettier's pragma options exclude it" };
        if (tags.hasDamagedTag(formatted)) return TEMPLATE;
        return { text: text.startsWith("\uFEFF") ? formatted.replace(/^\uFEFF?/, "\uFEFF") : formatted };
      } catch (error) {
        if (String(error).includes("No parser could be inferred"))
          return { skipped: "prettier has no parser for it" };
        const finding = createSyntaxFinding(file, error);
        return tags.explainsSyntaxError(finding.line) ? TEMPLATE : { findings: [finding] };
      }
    },
  };
}

/**
 * Resolves a shared config that `configFile` names, as its whole content or in the `prettier` key of package.json.
 */
function resolveSharedConfig(configFile: string): string[] {
  const name =
    basename(configFile) === "package.json"
      ? readJson(configFile).prettier
      : readText(configFile)
          .trim()
          .replace(/^["']|["']$/g, "");
  const found = typeof name === "string" ? resolveAsNode(name, configFile) : undefined;
  return found === undefined ? [] : [found];
}

/** Rethrows an `error` without a location, which comes from prettier or its config. */
function createSyntaxFinding(file: string, error: unknown): Finding {
  const { loc, message } = error as Error & { loc?: { start?: { line: number; column: number } } };
  if (!loc?.start) throw error;
  const { line, column } = loc.start;
  const [summary = ""] = message.split("\n");
  return {
    severity: "error",
    file,
    line,
    column,
    rule: "syntax",
    message: summary.replace(/ \(\d+:\d+\)$/, ""),
    syntax: true,
  };
}
