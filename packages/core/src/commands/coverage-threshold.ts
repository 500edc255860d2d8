// Finds a coverage threshold, which only a complete run of the project's command can check.
import { join, resolve } from "node:path";
import { tryOrUndefined } from "../system/try-or-undefined.ts";
import type { Step } from "./model.ts";
import type { TrackedFiles } from "./tracked-files.ts";

/** `enablesCoverage` and `setsThreshold` are searched for in a step's words and in its config files. */
interface CoverageTool {
  command: RegExp;
  configFileName: RegExp;
  enablesCoverage: RegExp;
  setsThreshold: RegExp;
}

const PYTHON_CONFIG_FILE_NAME = /^(\.coveragerc|setup\.cfg|(tox|\.?pytest)\.ini|(pyproject|pytest)\.toml)$/;
const COVERAGE_TOOLS: CoverageTool[] = [
  {
    command: /^jest( |$)/,
    configFileName: /^(package\.json|jest\.config\..+)$/,
    enablesCoverage: /^--(collectC|c)overage(=true)?$|\bcollectCoverage["']?\s*:(?!\s*false)/m,
    setsThreshold: /\bcoverageThreshold\b/,
  },
  {
    command: /^vitest( |$)/,
    configFileName: /^vite(st)?\.config\..+$/,
    enablesCoverage: /^--coverage(\.enabled)?(=true)?$|\bcoverage\s*:[^]*\benabled\s*:(?!\s*false)/m,
    setsThreshold: /\bthresholds\b/,
  },
  {
    command: /^py\.?test( |$)/,
    configFileName: PYTHON_CONFIG_FILE_NAME,
    enablesCoverage: /--cov(?![\w-])/,
    setsThreshold: /fail[_-]under/,
  },
  {
    command: /^coverage (report|xml|html|json|lcov)( |$)/,
    configFileName: PYTHON_CONFIG_FILE_NAME,
    enablesCoverage: /^/,
    setsThreshold: /fail[_-]under/,
  },
  {
    command: /^dotnet test( |$)/,
    configFileName: /^Directory\.Build\.props$/,
    enablesCoverage: /\bCollectCoverage[=>]true/i,
    setsThreshold: /\bThreshold[=>]/i,
  },
];
const CONFIG_OPTION = /^(?:-c|--config|--cov-config|--rcfile)[=\n](.+)$/gm;
const COMMENT_LINE = /^\s*(\/\/|[#;*]).*$/gm;
const NULL_OR_UNDEFINED_KEY = /\b\w+["']?\s*:\s*(null|undefined)\b/g;

/** Whether `step` fails if the coverage of the complete test suite is too low. */
export function hasCoverageThreshold({ program, args, directory }: Step, files: TrackedFiles): boolean {
  const tool = COVERAGE_TOOLS.find(({ command }) => command.test([program, ...args].join(" ")));
  if (!tool || args.some((arg) => /^--(no-cov(erage)?|coverage(\.enabled)?=false)$/.test(arg))) return false;
  const argumentText = args.join("\n");
  const configFiles = [
    ...files
      .listDirectory(directory)
      .flatMap((name) => (tool.configFileName.test(name) ? join(directory, name) : [])),
    ...[...argumentText.matchAll(CONFIG_OPTION)].map(([, path = ""]) => resolve(directory, path)),
  ];
  const texts = [argumentText, ...configFiles.map((file) => readSettings(file, files))];
  return [tool.enablesCoverage, tool.setsThreshold].every((pattern) =>
    texts.some((text) => pattern.test(text)),
  );
}

/** Returns the text of `file` without comments and unset keys. The scripts of a package.json are no settings. */
function readSettings(file: string, files: TrackedFiles): string {
  const text = tryOrUndefined(() => files.readText(file)) ?? "";
  const settings = file.endsWith("package.json")
    ? (tryOrUndefined(() => JSON.stringify((JSON.parse(text) as { jest?: unknown }).jest)) ?? "")
    : text;
  return settings.replace(COMMENT_LINE, "").replace(NULL_OR_UNDEFINED_KEY, "");
}
