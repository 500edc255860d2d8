import type TypeScript from "typescript";

type Acquire = TypeScript.DocumentRegistry["acquireDocumentWithKey"];

/** Caches parsed and bound source files by text. Parsing and binding are most of a compiler's start-up time. */
export class SourceFileCache {
  readonly #files = new Map<string, TypeScript.SourceFile>();

  /** TypeScript's registry compares version numbers, which are unrelated between language services. */
  createRegistry(ts: typeof TypeScript, host: TypeScript.LanguageServiceHost): TypeScript.DocumentRegistry {
    const createDefaultRegistry = (): TypeScript.DocumentRegistry =>
      ts.createDocumentRegistry(ts.sys.useCaseSensitiveFileNames, host.getCurrentDirectory());
    const acquire: Acquire = (...args) => {
      const [, path, , settingsKey, snapshot, version, scriptKind, options] = args;
      const format = typeof options === "object" ? options.impliedNodeFormat : options;
      const key = [ts.version, path, settingsKey, scriptKind, format].join("\0");
      let file = this.#files.get(key);
      if (file?.text !== snapshot.getText(0, snapshot.getLength())) {
        file = createDefaultRegistry().acquireDocumentWithKey(...args);
        this.#files.set(key, file);
      }
      return Object.assign(file, { version });
    };
    return {
      ...createDefaultRegistry(),
      acquireDocumentWithKey: acquire,
      updateDocumentWithKey: acquire,
      releaseDocumentWithKey: () => undefined,
    };
  }
}
