import * as fs from "node:fs";
import module from "node:module";
import path, { dirname, join, resolve } from "node:path";
import url from "node:url";
import { type Finding, type Project, Unverified } from "@afteredit/plugin";
import type { Tool } from "@afteredit/plugin/node";
import type { Compiler, Config, Diagnosis } from "../compiler.ts";
import { type Output, parseOutput } from "./output.ts";
import { diagnoseFromSources, listFilesFromSources } from "./references.ts";

interface ShownConfig {
  compilerOptions?: {
    outDir?: string;
    declarationDir?: string;
    declaration?: boolean;
    composite?: boolean;
    noCheck?: boolean;
  };
  references?: { path: string }[];
  files?: string[];
  exclude?: string[];
}

// The codes that the parser can report. The checker reports many of them too.
const MAYBE_SYNTAX = /^TS(1\d{3}|8\d{3}|1[78]\d{3}|2427|2457|2657|2754|2809|2819)$/;

/** TypeScript 7. Each request starts a new process, so no compiler state can become stale. */
export async function startNativeCompiler(
  project: Project,
  tool: Tool,
  getConfigOverrides: (config: string) => string[],
): Promise<Compiler> {
  const executable = await locateExecutable(tool);
  const buildInfoFile = join(project.cache, "tsbuildinfo");
  const configs = new Map<string, Config>();
  const configErrors = new Map<string, Finding[]>();

  async function runTsc(config: Config, flag: string, signal?: AbortSignal): Promise<Output> {
    // An incremental project always writes this file, and would miss some changes if tsc read it again.
    fs.rmSync(buildInfoFile, { force: true });
    const flags = ["--noEmit", "--pretty", "false", "--tsBuildInfoFile", buildInfoFile, flag];
    const verboseFlags = ["--diagnostics", "--extendedDiagnostics", "--explainFiles", "--traceResolution"];
    const command = [
      executable,
      "--project",
      config.path,
      ...getConfigOverrides(config.path),
      ...flags,
      ...verboseFlags.flatMap((name) => [name, "false"]),
    ];
    const { exitCode, stdout, stderr } = await project.exec(command, { signal });
    const output = parseOutput(stdout, project.root);
    if (exitCode !== 0 && (output.findings.length === 0 || stderr !== ""))
      throw new Error(`tsc --project ${config.path} exited with code ${exitCode}: ${stderr}`);
    return output;
  }

  async function readConfig(file: string): Promise<Config> {
    const command = [
      executable,
      "--project",
      file,
      ...getConfigOverrides(file),
      "--showConfig",
      "--pretty",
      "false",
    ];
    const { exitCode, stdout, stderr } = await project.exec(command);
    const errors = exitCode === 0 ? [] : parseOutput(stdout, project.root).findings;
    if (exitCode !== 0 && errors.length === 0)
      throw new Error(`tsc --project ${file} --showConfig exited with code ${exitCode}: ${stderr}`);
    configErrors.set(file, errors);
    return createConfig(file, exitCode === 0 ? (JSON.parse(stdout) as ShownConfig) : undefined);
  }

  async function diagnose(config: Config, signal?: AbortSignal): Promise<Diagnosis> {
    if (config.hasErrors)
      return { findings: configErrors.get(config.path) ?? [], files: [], isTypeChecked: false };
    // The compiler's API accepts no overrides. The command line reads referenced projects as they were last built.
    if (config.references.length > 0 && getConfigOverrides(config.path).length === 0)
      return diagnoseFromSources(tool, config);
    const { findings, files } = await runTsc(config, "--listFiles", signal);
    const hasOptionErrors = findings.some(
      ({ file }) => file === undefined || /tsconfig[^\\/]*\.json$/.test(file),
    );
    // With `--listFilesOnly` tsc stops after parsing, so any diagnostic that it still reports is a syntax error.
    const hasSyntaxErrors =
      !hasOptionErrors &&
      findings.some(({ rule = "" }) => MAYBE_SYNTAX.test(rule)) &&
      (await runTsc(config, "--listFilesOnly", signal)).findings.length > 0;
    return {
      findings: hasSyntaxErrors ? findings.map((finding) => ({ ...finding, syntax: true })) : findings,
      files,
      isTypeChecked: !hasOptionErrors && !hasSyntaxErrors,
    };
  }

  return {
    refresh: () => configs.clear(),
    async loadConfig(file) {
      const config = configs.get(file) ?? (await readConfig(file));
      configs.set(file, config);
      return config;
    },
    listProgramFiles: async (config) =>
      config.references.length > 0
        ? listFilesFromSources(tool, config)
        : (await runTsc(config, "--listFilesOnly")).files,
    diagnose,
  };
}

/** Locates the binary with the package's `getExePath.js`, which avoids starting a Node launcher for each run. */
async function locateExecutable({ directory }: Tool): Promise<string> {
  const locator = url.pathToFileURL(join(directory, "lib", "getExePath.js")).href;
  const { default: locate } = (await import(locator)) as { default: (modules: object) => string };
  try {
    return locate({ fs, module, path, url });
  } catch (error) {
    throw new Unverified("tool-missing", `${(error as Error).message} Reinstall typescript.`);
  }
}

function createConfig(file: string, shown: ShownConfig | undefined): Config {
  const resolvePath = (name: string): string => resolve(dirname(file), name);
  const { files = [], references = [], exclude = [], compilerOptions = {} } = shown ?? {};
  const outputDirectory = compilerOptions.declarationDir ?? compilerOptions.outDir;
  return {
    path: file,
    rootFiles: new Set(files.map(resolvePath)),
    references: references.map(({ path: name }) =>
      resolvePath(name.endsWith(".json") ? name : `${name}/tsconfig.json`),
    ),
    exclude: exclude.map(resolvePath),
    outputDirectory: outputDirectory && resolvePath(outputDirectory),
    emitsDeclarations: compilerOptions.declaration === true || compilerOptions.composite === true,
    noCheck: compilerOptions.noCheck === true,
    hasErrors: shown === undefined,
  };
}
