import { dirname } from "node:path";
import { collectReachable, computeDigest, logFallback } from "@afteredit/plugin";
import { FileSystemRecorder } from "@afteredit/plugin/node";
import type TS from "typescript";
import { requiresFullRecheck } from "./builder-invalidation.ts";

type Builder = TS.EmitAndSemanticDiagnosticsBuilderProgram;
type ParseConfig = (path: string) => TS.ParsedCommandLine | undefined;

const TYPESCRIPT_FILE = /\.[cm]?tsx?$/;

/** The program of one config. It reuses the parsed files, resolutions and diagnostics that a change leaves valid. */
export class WarmProgram {
  readonly #ts: typeof TS;
  readonly #parseConfig: ParseConfig;
  readonly #sys: TS.System;
  readonly #recorder = new FileSystemRecorder({ memoize: true });
  readonly #sources = new Map<string, TS.SourceFile>();
  #program: TS.Program | undefined;
  #builder: Builder | undefined;
  #settings = "";
  #rootFiles = "";

  constructor(ts: typeof TS, sys: TS.System, parseConfig: ParseConfig) {
    this.#ts = ts;
    this.#parseConfig = parseConfig;
    this.#sys = sys;
  }

  get program(): TS.Program {
    if (!this.#program) throw new Error("WarmProgram.program was read before a successful update().");
    return this.#program;
  }

  /** Makes the next `update` read `paths` again. */
  invalidate(paths: string[]): void {
    this.#recorder.invalidate(paths);
  }

  update(parsed: TS.ParsedCommandLine): void {
    const ts = this.#ts;
    const { edited, changedQueryPaths } = this.#recorder.poll();
    const configs = this.#collectReferencedConfigs(parsed);
    const errors = ts.getConfigFileParsingDiagnostics(parsed);
    const settings = JSON.stringify([
      configs.map(getConfigSettings),
      errors.map((error) => error.messageText),
    ]);
    const rootFiles = JSON.stringify(configs.map(({ fileNames }) => fileNames));
    const isManifest = (path: string): boolean => path.endsWith("/package.json");
    const isReset = settings !== this.#settings || [...edited, ...changedQueryPaths].some(isManifest);
    const hasResolutionChanged = changedQueryPaths.length > 0 || rootFiles !== this.#rootFiles;
    if (this.#program && !isReset && !hasResolutionChanged && edited.length === 0) return;

    if (isReset && this.#program)
      logFallback("typescript reparses all files: a tsconfig or package.json changed");
    if (isReset) this.#sources.clear();
    for (const file of edited) this.#sources.delete(file);
    // The builder detects an import that resolves to another source, but not one that now resolves to untyped
    // JavaScript.
    if (isReset || changedQueryPaths.some((path) => !TYPESCRIPT_FILE.test(path))) this.#builder = undefined;
    const oldProgram = isReset || hasResolutionChanged ? undefined : this.#program;
    this.#program = undefined;
    this.#settings = settings;
    this.#rootFiles = rootFiles;

    const options = { ...parsed.options, noEmit: true, assumeChangesOnlyAffectDirectDependencies: false };
    // `configFile` is not enumerable. It provides the locations of errors in options.
    Object.defineProperty(options, "configFile", { value: parsed.options.configFile });
    Object.assign(options, { disableSourceOfProjectReferenceRedirect: false });
    this.#program = ts.createProgram({
      rootNames: parsed.fileNames,
      projectReferences: parsed.projectReferences,
      configFileParsingDiagnostics: errors,
      host: this.#createHost(options),
      options,
      oldProgram,
    });
  }

  /** Returns a builder for the current program, which reuses the previous builder's valid diagnostics. */
  getBuilder(): Builder {
    const { program } = this;
    const oldBuilder = this.#builder;
    if (oldBuilder?.getProgram() === program) return oldBuilder;
    const reusable =
      oldBuilder && !requiresFullRecheck(this.#ts, oldBuilder.getProgram(), program) ? oldBuilder : undefined;
    if (oldBuilder && !reusable)
      logFallback("typescript rechecks all files: an edit may affect non-importers");
    const host = { createHash: computeDigest, writeFile: () => undefined };
    const errors = program.getConfigFileParsingDiagnostics();
    return (this.#builder = this.#ts.createEmitAndSemanticDiagnosticsBuilderProgram(
      program,
      host,
      reusable,
      errors,
    ));
  }

  #collectReferencedConfigs(parsed: TS.ParsedCommandLine): TS.ParsedCommandLine[] {
    const configs = collectReachable([parsed], ({ projectReferences = [] }) =>
      projectReferences.flatMap(
        (reference) => this.#parseConfig(this.#ts.resolveProjectReferencePath(reference)) ?? [],
      ),
    );
    return [...configs];
  }

  #createHost(options: TS.CompilerOptions): TS.CompilerHost {
    const ts = this.#ts;
    const sys = this.#sys;
    const recorder = this.#recorder;
    const readFile = (path: string): string | undefined => {
      recorder.trackFile(path);
      return sys.readFile(path);
    };
    const libraryDirectory = `${dirname(ts.getDefaultLibFilePath(options))}/`;
    const getSourceFile: TS.CompilerHost["getSourceFile"] = (path, parseOptions) => {
      const cached = this.#sources.get(path);
      if (cached) return cached;
      const text = path.startsWith(libraryDirectory) ? ts.sys.readFile(path) : readFile(path);
      if (text === undefined) return undefined;
      const source = Object.assign(ts.createSourceFile(path, text, parseOptions), {
        version: computeDigest(text),
      });
      this.#sources.set(path, source);
      return source;
    };
    const host = {
      ...ts.createCompilerHost(options),
      getSourceFile,
      getParsedCommandLine: this.#parseConfig,
      readFile,
      fileExists: recorder.wrapQuery("fileExists", (path) => sys.fileExists(path)),
      directoryExists: recorder.wrapQuery("directoryExists", (path) => sys.directoryExists(path)),
      getDirectories: recorder.wrapQuery("getDirectories", (path) => sys.getDirectories(path)),
      realpath: recorder.wrapQuery("realpath", (path) => sys.realpath?.(path) ?? path),
      writeFile: () => undefined,
      // As in an editor, read a referenced project's sources instead of its output.
      useSourceOfProjectReferenceRedirect: () => true,
      // As tsc does, since 5.3.
      jsDocParsingMode: (ts as Partial<typeof TS>).JSDocParsingMode?.ParseForTypeErrors,
    };
    return host;
  }
}

function getConfigSettings({ options }: TS.ParsedCommandLine): unknown {
  return [options, (options.configFile as TS.TsConfigSourceFile | undefined)?.text];
}
