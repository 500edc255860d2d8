// Each test file has its own sandbox, but all sandboxes share Node's core modules.
import { builtinModules, createRequire } from "node:module";
import { logDiscardedError } from "@afteredit/plugin";

// Loading one of these prints a warning or changes the behaviour of the process.
const EXCLUDED_MODULES =
  /^(_|node:|(constants|domain|inspector|process|punycode|repl|sys|trace_events|wasi)\b)/;

type Properties = Map<string, { value?: unknown; get?: () => unknown }>;

/** A snapshot of the properties of the global object, the core modules and their exports. */
export class CoreModuleSnapshot {
  readonly #objects = new Map<object, { before: Properties; functionsOnly: boolean }>();

  constructor() {
    const requireModule = createRequire(import.meta.url);
    const modules = builtinModules
      .filter((name) => !EXCLUDED_MODULES.test(name))
      .flatMap((name) => {
        try {
          return [requireModule(name) as object];
        } catch (error) {
          logDiscardedError(error);
          return [];
        }
      });
    for (const object of [globalThis, ...modules]) this.#recordObject(object, false);
    // Nested objects hold Node's counters and caches, so only a replaced method indicates a patch.
    for (const object of [process.stdout, process.stderr]) this.#recordObject(object, true);
    for (const module of modules) {
      for (const { value } of this.#objects.get(module)?.before.values() ?? []) {
        this.#recordObject(typeof value === "function" ? (value as () => void).prototype : value, true);
      }
    }
  }

  /**
   * Reverts the changes made by sandboxed code. Returns false if other code changed a property: that module stays
   * loaded and would not apply its patch again.
   */
  restore(): boolean {
    for (const [object, { before, functionsOnly }] of this.#objects) {
      const after = getProperties(object);
      for (const key of new Set([...before.keys(), ...after.keys()])) {
        const [original, current] = [before.get(key), after.get(key)];
        // Node replaces its lazy getters with values on first use.
        if (
          original?.get &&
          (original.get === current?.get || !isFromSandbox(current?.get ?? current?.value))
        )
          continue;
        if (original && current && Object.is(original.value, current.value) && original.get === current.get)
          continue;
        if (functionsOnly && typeof original?.value !== "function" && typeof current?.value !== "function")
          continue;
        if ((current?.get ?? current?.value) instanceof Object) return false;
        if (!(original ? Reflect.defineProperty(object, key, original) : Reflect.deleteProperty(object, key)))
          return false;
      }
    }
    return true;
  }

  #recordObject(object: unknown, functionsOnly: boolean): void {
    if (Object(object) !== object || this.#objects.has(object as object)) return;
    this.#objects.set(object as object, { before: getProperties(object as object), functionsOnly });
  }
}

function getProperties(object: object): Properties {
  return new Map(Object.entries(Object.getOwnPropertyDescriptors(object)));
}

/** Each sandbox has its own `Object` constructor. */
export function isFromSandbox(value: unknown): boolean {
  return typeof value === "function" && !(value instanceof Object);
}
