import { dirname, resolve } from "node:path";
import type { PreviousContent } from "@afteredit/plugin";
import type { Tool } from "@afteredit/plugin/node";
import type TS from "typescript";
import type { Compiler, Config, Diagnosis } from "../compiler.ts";
import { collectDiagnostics } from "./diagnostics.ts";
import { Overlay } from "./overlay.ts";
import { WarmProgram } from "./warm-program.ts";

/** TypeScript 5 and 6, in this process, with one warm program for each config. */
export class ClassicCompiler implements Compiler {
  readonly #ts: typeof TS;
  readonly #overlay: Overlay;
  readonly #programs = new Map<string, WarmProgram>();
  /** Cleared by each `refresh`: parsing the configs again detects new and deleted root files. */
  readonly #parsedConfigs = new Map<string, TS.ParsedCommandLine | undefined>();
  readonly #updatedConfigs = new Set<string>();
  readonly #getConfigOverrides: (config: string) => string[];

  constructor(tool: Tool, getConfigOverrides: (config: string) => string[]) {
    this.#getConfigOverrides = getConfigOverrides;
    this.#ts = tool.require(tool.directory) as typeof TS;
    this.#overlay = new Overlay(this.#ts.sys);
  }

  refresh(texts: PreviousContent[] = []): void {
    const overlaid = this.#overlay.set(texts);
    for (const program of this.#programs.values()) program.invalidate(overlaid);
    this.#parsedConfigs.clear();
    this.#updatedConfigs.clear();
  }

  loadConfig(path: string): Config {
    const parsed = this.#requireConfig(path);
    const { exclude } = parsed.raw as { exclude?: unknown };
    const { declarationDir, outDir, declaration, composite } = parsed.options;
    const outputDirectory = declarationDir ?? outDir;
    return {
      path,
      rootFiles: new Set(parsed.fileNames.map((file) => resolve(file))),
      references: (parsed.projectReferences ?? []).map((reference) =>
        resolve(this.#ts.resolveProjectReferencePath(reference)),
      ),
      exclude: (Array.isArray(exclude) ? exclude : []).map((pattern) =>
        resolve(dirname(path), String(pattern).replace("${configDir}", ".")),
      ),
      outputDirectory: outputDirectory && resolve(outputDirectory),
      emitsDeclarations: declaration === true || composite === true,
      noCheck: parsed.options.noCheck === true,
      hasErrors: this.#ts.getConfigFileParsingDiagnostics(parsed).length > 0,
    };
  }

  listProgramFiles({ path }: Config): string[] {
    const sources = this.#getProgram(path).program.getSourceFiles();
    return sources.map(({ fileName }) => resolve(fileName));
  }

  async diagnose(config: Config): Promise<Diagnosis> {
    return {
      ...(await collectDiagnostics(this.#ts, this.#getProgram(config.path).getBuilder(), config)),
      files: this.listProgramFiles(config),
    };
  }

  #getProgram(path: string): WarmProgram {
    const program =
      this.#programs.get(path) ??
      new WarmProgram(this.#ts, this.#overlay.sys, (other) => this.#parseConfig(other));
    this.#programs.set(path, program);
    if (!this.#updatedConfigs.has(path)) program.update(this.#requireConfig(path));
    this.#updatedConfigs.add(path);
    return program;
  }

  #requireConfig(path: string): TS.ParsedCommandLine {
    const parsed = this.#parseConfig(path);
    if (!parsed) throw new Error(`Cannot read the tsconfig ${path}.`);
    return parsed;
  }

  #parseConfig(name: string): TS.ParsedCommandLine | undefined {
    const ts = this.#ts;
    const path = resolve(name);
    if (!this.#parsedConfigs.has(path)) {
      const host = { ...this.#overlay.sys, onUnRecoverableConfigFileDiagnostic: () => undefined };
      const { options, errors } = ts.parseCommandLine(this.#getConfigOverrides(path));
      if (errors[0])
        throw new Error(
          `tsc rejects its arguments: ${ts.flattenDiagnosticMessageText(errors[0].messageText, "\n")}`,
        );
      this.#parsedConfigs.set(path, ts.getParsedCommandLineOfConfigFile(path, options, host));
    }
    return this.#parsedConfigs.get(path);
  }
}
