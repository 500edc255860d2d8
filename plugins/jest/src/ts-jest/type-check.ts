import { dirname, resolve } from "node:path";
import { collectReachable, computeDigest } from "@afteredit/plugin";
import type TypeScript from "typescript";
import { isVendored } from "@afteredit/plugin/node";
import { type Outline, getOutline } from "./outline.ts";

/** One ts-jest language service and the inputs of each file's type check. It serves one run and its reruns. */
export class TypeCheck {
  readonly service: TypeScript.LanguageService;
  readonly #ts: typeof TypeScript;
  readonly #host: TypeScript.LanguageServiceHost;
  readonly #program: TypeScript.Program | undefined;
  readonly #nodes = new Map<string, { digest: string; edges: string[] }>();
  #globals: { files: Set<string>; digest: string } | undefined;
  #isInconsistent = false;

  constructor(
    ts: typeof TypeScript,
    host: TypeScript.LanguageServiceHost,
    registry: TypeScript.DocumentRegistry,
    setupFiles: string[],
  ) {
    this.#ts = ts;
    this.#host = host;
    // A setup file contributes its global types only when it is compiled, which a cache hit skips. So make it a
    // root file.
    const roots = setupFiles.filter((file) => /\.[cm]?tsx?$/.test(file) && !isVendored(file));
    const getScriptFileNames = (): string[] => [...new Set([...host.getScriptFileNames(), ...roots])];
    this.service = ts.createLanguageService({ ...host, getScriptFileNames }, registry);
    this.#program = this.service.getProgram();
  }

  /**
   * Returns a digest of the other inputs of the diagnostics and output of `file`, or undefined if they are
   * unknown.
   */
  computeInputsDigest(file: string, text: string): string | undefined {
    // If a file was written during the run, the digests no longer describe the compiler's texts.
    this.#isInconsistent ||= normalizeSource(this.#host.readFile(file) ?? "") !== normalizeSource(text);
    if (this.#isInconsistent) return undefined;
    return computeDigest(
      this.#getGlobalState().digest + this.#joinDigests(this.#collectDependencies([file])),
    );
  }

  /** Returns the project's files that affect the type check of every file. */
  getGlobalInputs(): Set<string> {
    return this.#getGlobalState().files;
  }

  /** Resolves `specifier` with `paths` and `baseUrl`, without a cache. */
  resolveAlias(specifier: string, importer: string): string | undefined {
    const options = this.#host.getCompilationSettings();
    const { resolvedModule } = this.#ts.resolveModuleName(specifier, importer, options, this.#ts.sys);
    return resolvedModule && resolve(resolvedModule.resolvedFileName);
  }

  #getGlobalState(): { files: Set<string>; digest: string } {
    if (this.#globals) return this.#globals;
    const installed: string[] = [];
    const globalFiles: string[] = [];
    for (const source of this.#program?.getSourceFiles() ?? []) {
      const file = resolve(source.fileName);
      const { digest, isGlobal } = getOutline(this.#ts, source);
      // Code generators write to node_modules without an install.
      if (isVendored(file) || this.#program?.isSourceFileDefaultLibrary(source))
        installed.push(file + digest);
      else if (isGlobal) globalFiles.push(file);
    }
    const files = this.#collectDependencies(globalFiles);
    return (this.#globals = {
      files,
      digest: computeDigest(installed.sort().join() + this.#joinDigests(files)),
    });
  }

  #collectDependencies(entryFiles: string[]): Set<string> {
    return collectReachable(entryFiles, (file) => this.#getNode(file).edges);
  }

  #joinDigests(files: Set<string>): string {
    return [...files].map((file) => this.#getNode(file).digest).join();
  }

  #getNode(file: string): { digest: string; edges: string[] } {
    const cached = this.#nodes.get(file);
    if (cached) return cached;
    const { imports, references, digest } = this.#loadOutline(file);
    // Imports of installed files are not followed. The global digest covers the installed files in the program.
    const resolved = isVendored(file) ? [] : this.#resolveImports(imports, file);
    const edges = [...resolved.filter(Boolean), ...references.map((path) => resolve(dirname(file), path))];
    const node = { digest: computeDigest([file, digest, ...resolved].join("\0")), edges };
    this.#nodes.set(file, node);
    return node;
  }

  #resolveImports(imports: string[], file: string): string[] {
    const options = this.#host.getCompilationSettings();
    const modules =
      // eslint-disable-next-line @typescript-eslint/no-deprecated -- It is the one that ts-jest implements.
      this.#host.resolveModuleNames?.(imports, file, undefined, undefined, options) ??
      imports.map((name) => this.#ts.resolveModuleName(name, file, options, this.#ts.sys).resolvedModule);
    return modules.map((module) => (module ? resolve(module.resolvedFileName) : ""));
  }

  #loadOutline(file: string): Outline {
    const ts = this.#ts;
    const source =
      this.#program?.getSourceFile(file) ??
      ts.createSourceFile(file, this.#host.readFile(file) ?? "", ts.ScriptTarget.Latest);
    return getOutline(ts, source);
  }
}

/** TypeScript removes a byte order mark, and jest blanks a shebang line. */
function normalizeSource(text: string): string {
  return text.replace(/^\uFEFF?(#!.*)?/, "");
}
