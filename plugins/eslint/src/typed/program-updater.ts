import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { logFallback, logDiscardedError } from "@afteredit/plugin";
import { FileSystemRecorder } from "@afteredit/plugin/node";
import type { Rule } from "eslint";
import type TS from "typescript";
import { findLoadedCompilers, findLoadedModules } from "../loaded-modules.ts";
import { interceptSystem } from "./intercept-system.ts";

interface Parser {
  parseForESLint: (text: string, options: object) => unknown;
}

/**
 * Keeps the programs of typescript-eslint consistent with the disk. It updates only the file that it is asked to
 * parse, so each edited file is passed to its parser, and any other change discards the programs.
 */
export class ProgramUpdater {
  readonly #recorder = new FileSystemRecorder();
  readonly #interceptedSystems = new WeakSet<TS.System>();
  /** The current text of each file that was edited since the programs were created. */
  readonly #editedTexts = new Map<string, string>();
  /** The files for which the programs hold an overlay text instead of the text on disk. */
  readonly #overlaidFiles = new Set<string>();
  #parse: ((file: string, text: string) => void) | undefined;
  #isProgramStale = false;

  /** A rule that reports nothing. It detects whether the program that the typed rules received is stale. */
  readonly observer: Rule.RuleModule = {
    create: (context) => {
      const { sourceCode, languageOptions } = context as Partial<Rule.RuleContext>;
      const { program } = (sourceCode?.parserServices ?? {}) as { program?: TS.Program | null };
      if (!program) return {};
      this.#isProgramStale ||= [...this.#editedTexts].some(([file, text]) => {
        const programText = program.getSourceFile(file)?.text;
        return programText !== undefined && stripBom(programText) !== text;
      });
      const parser = languageOptions?.parser as Partial<Parser> | undefined;
      const options = { ...languageOptions?.parserOptions, sourceType: languageOptions?.sourceType };
      this.#parse = (filePath, text) => parser?.parseForESLint?.(text, { ...options, filePath });
      return {};
    },
  };

  /** Call it after the config has loaded, and before each series of `lint` calls. */
  refresh(firstTarget: string | undefined): void {
    for (const { sys } of findLoadedCompilers()) {
      if (!this.#interceptedSystems.has(sys)) interceptSystem(sys, this.#recorder);
      this.#interceptedSystems.add(sys);
    }
    const { edited, changedQueryPaths } = this.#recorder.poll();
    const staleFiles = [...new Set([...edited, ...this.#overlaidFiles])];
    this.#overlaidFiles.clear();
    if (
      changedQueryPaths.length > 0 ||
      staleFiles.some((file) => file.endsWith(".json") || !existsSync(file))
    )
      return this.#discardPrograms("a JSON file or module resolution changed");
    for (const file of staleFiles) {
      const text = stripBom(readFileSync(file, "utf8"));
      this.#editedTexts.set(file, text);
      try {
        if (file !== firstTarget) this.#parse?.(file, text);
      } catch (error) {
        // The parser stores `text` before it throws. If it did not, `observer` detects the stale program.
        logDiscardedError(error);
      }
    }
  }

  /**
   * Lints `file`, and retries with new programs if the old ones were stale. The next `refresh` removes
   * `overlayText` from the programs.
   */
  async lint<Result>(
    file: string,
    lint: (text: string) => Promise<Result>,
    overlayText?: string,
  ): Promise<Result> {
    const lintOnce = (): Promise<Result> => {
      this.#isProgramStale = false;
      this.#recorder.trackFile(resolve(file));
      if (overlayText === undefined) return lint(readFileSync(file, "utf8"));
      this.#overlaidFiles.add(file);
      this.#editedTexts.set(file, stripBom(overlayText));
      return lint(overlayText);
    };
    const result = await lintOnce();
    if (!this.#isProgramStale) return result;
    this.#discardPrograms("the parser did not apply an edit");
    return lintOnce();
  }

  #discardPrograms(reason: string): void {
    logFallback(`eslint discards its TypeScript programs: ${reason}`);
    const pathSuffix = "/typescript-estree/dist/clear-caches.js";
    for (const { clearCaches } of findLoadedModules<{ clearCaches: () => void }>(pathSuffix)) clearCaches();
    this.#recorder.clear();
    this.#editedTexts.clear();
  }
}

function stripBom(text: string): string {
  return text.replace(/^\uFEFF/, "");
}
