// The command line reads a referenced project's built output. Only the compiler's API reads its sources instead.
import { readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Finding } from "@afteredit/plugin";
import { readManifest, type Tool } from "@afteredit/plugin/node";
import type { Config, Diagnosis } from "../compiler.ts";
import { runStages } from "../stages.ts";

interface Diagnostic {
  fileName?: string;
  pos: number;
  code: number;
  category: number;
  text: string;
  messageChain?: Diagnostic[];
}

type DiagnosticKind = "ConfigFileParsing" | "Syntactic" | "Program" | "Global" | "Semantic" | "Declaration";
type Program = Record<`get${DiagnosticKind}Diagnostics`, () => Promise<Diagnostic[]>> & {
  getSourceFileNames: () => Promise<string[]>;
};
type OpenProjects = (request: { openProjects: string[] }) => Promise<{ getProjects: () => OpenProject[] }>;

interface OpenProject {
  configFileName?: string;
  program: Program;
}

/** 7.1 renamed `updateSnapshot` to `createSnapshot`. */
interface Api {
  createSnapshot?: OpenProjects;
  updateSnapshot: OpenProjects;
  close: () => Promise<void>;
}

const ERROR_CATEGORY = 1;

export function listFilesFromSources(tool: Tool, config: Config): Promise<string[]> {
  return withProgram(tool, config, listProgramFiles);
}

/** Returns the diagnostics of `tsc --noEmit`. */
export function diagnoseFromSources(tool: Tool, config: Config): Promise<Diagnosis> {
  return withProgram(tool, config, async (program) => {
    const files = await listProgramFiles(program);
    const { diagnostics, hasSyntaxErrors, isTypeChecked } = await runStages<Diagnostic>({
      syntactic: () => program.getSyntacticDiagnostics(),
      general: async () => [
        ...(await program.getConfigFileParsingDiagnostics()),
        ...(await program.getProgramDiagnostics()),
        ...(await program.getGlobalDiagnostics()),
      ],
      semantic: () => program.getSemanticDiagnostics(),
      declaration: () => (config.emitsDeclarations ? program.getDeclarationDiagnostics() : []),
    });
    const findings = diagnostics.map((diagnostic) => ({
      ...createFinding(diagnostic),
      ...(hasSyntaxErrors && { syntax: true }),
    }));
    return { findings, files, isTypeChecked };
  });
}

async function withProgram<T>(
  tool: Tool,
  { path }: Config,
  action: (program: Program) => Promise<T>,
): Promise<T> {
  const exported = readManifest(tool.directory).exports as Record<string, string | undefined>;
  const entry = exported["./async"] ?? exported["./unstable/async"];
  if (entry === undefined)
    throw new Error(
      `typescript ${tool.version} exports no async API, which is required to check project references.`,
    );
  const { API } = (await import(pathToFileURL(join(tool.directory, entry)).href)) as {
    API: new (options: { cwd: string }) => Api;
  };
  const api = new API({ cwd: dirname(path) });
  try {
    const snapshot = await (api.createSnapshot ?? api.updateSnapshot).call(api, { openProjects: [path] });
    const opened = snapshot.getProjects().find(({ configFileName = "" }) => resolve(configFileName) === path);
    if (!opened) throw new Error(`The typescript API did not open the project ${path}.`);
    return await action(opened.program);
  } finally {
    await api.close();
  }
}

async function listProgramFiles(program: Program): Promise<string[]> {
  return (await program.getSourceFileNames()).map((file) => resolve(file));
}

function createFinding(diagnostic: Diagnostic): Finding {
  const { fileName, pos, code, category } = diagnostic;
  return {
    severity: category === ERROR_CATEGORY ? "error" : "warning",
    ...(fileName && readLocation(resolve(fileName), pos)),
    rule: `TS${code}`,
    message: formatMessage(diagnostic, ""),
  };
}

function readLocation(file: string, offset: number): Pick<Finding, "file" | "line" | "column"> {
  const lines = new TextDecoder()
    .decode(readFileSync(file))
    .slice(0, offset)
    .split(/\r\n|[\r\n\u2028\u2029]/);
  return { file, line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}

function formatMessage({ text, messageChain = [] }: Diagnostic, indent: string): string {
  return [indent + text, ...messageChain.map((cause) => formatMessage(cause, `${indent}  `))].join("\n");
}
