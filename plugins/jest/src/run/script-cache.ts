// jest compiles each module again for every test file. A cached `vm.Script` shares its bytecode between sandboxes,
// and each sandbox still evaluates it separately.
import vm from "node:vm";
import { logDiscardedError } from "@afteredit/plugin";

type ImportCallback = (...args: unknown[]) => unknown;

interface CacheEntry {
  source: string;
  script?: vm.Script;
}

// Only jest's `import()` callback contains this URL. Scripts that tests compile are not cached.
const JEST_CALLBACK_MARKER = "jestjs.io/docs/ecmascript-modules";

/** Intercepts the calls with which jest 29 and 30 compile CommonJS. Sandboxes must run sequentially. */
export class ScriptCache {
  readonly #Script = vm.Script;
  readonly #entries = new Map<string, CacheEntry>();
  /** By file, the `import()` callback of the sandbox that loaded it last. */
  readonly #importCallbacks = new Map<string, ImportCallback>();

  install(): void {
    vm.Script = new Proxy(vm.Script, {
      construct: (Script, args: ConstructorParameters<typeof vm.Script>, newTarget) => {
        const [source, options] = args;
        const script = isFromJest(options) ? this.#getScript(source, options) : undefined;
        return script ?? (Reflect.construct(Script, args, newTarget) as vm.Script);
      },
    });
    vm.compileFunction = new Proxy(vm.compileFunction, {
      apply: (compile, _, args: Parameters<typeof vm.compileFunction>): unknown => {
        const [body, parameters = [], options] = args;
        if (!isFromJest(options) || !options.parsingContext || body.startsWith("#!")) return compile(...args);
        const source = `(function (${parameters.join(", ")}) {\n${body}\n})`;
        const script = this.#getScript(source, { ...options, lineOffset: -1 });
        return script ? script.runInContext(options.parsingContext) : compile(...args);
      },
    });
  }

  /** Releases the references to the sandboxes. */
  release(): void {
    this.#importCallbacks.clear();
  }

  /** Returns undefined for a new `source`, so that jest compiles it and formats any syntax error. */
  #getScript(source: string, options: vm.ScriptOptions): vm.Script | undefined {
    const { filename = "", lineOffset, columnOffset } = options;
    const entry = this.#entries.get(filename);
    if (entry?.source !== source) return void this.#entries.set(filename, { source });
    this.#importCallbacks.set(filename, options.importModuleDynamically as ImportCallback);
    return (entry.script ??= this.#compile(source, { filename, lineOffset, columnOffset }));
  }

  #compile(source: string, options: vm.ScriptOptions & { filename: string }): vm.Script | undefined {
    const importModuleDynamically = (...args: unknown[]): vm.Module =>
      this.#importCallbacks.get(options.filename)?.(...args) as vm.Module;
    try {
      return new this.#Script(source, { ...options, importModuleDynamically });
    } catch (error) {
      logDiscardedError(error);
      return undefined;
    }
  }
}

function isFromJest(options: unknown): options is vm.ScriptOptions & vm.CompileFunctionOptions {
  const callback = (options as vm.ScriptOptions | undefined)?.importModuleDynamically;
  return typeof callback === "function" && callback.toString().includes(JEST_CALLBACK_MARKER);
}
