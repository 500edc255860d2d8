import { logFallback } from "@afteredit/plugin";
import { isVendored } from "@afteredit/plugin/node";
import { loadedModules, type ProjectConfig, type Test } from "../jest-api.ts";
import type { Session } from "../session.ts";

type Hook = (globalConfig: object, config: ProjectConfig) => unknown;

/** Runs `globalSetup` and `globalTeardown` for one run. */
export class GlobalHooks {
  readonly #session: Session;
  readonly #configs: ProjectConfig[];
  readonly #modules = new Set<string>();

  constructor(session: Session, tests: Test[]) {
    this.#session = session;
    this.#configs = [...new Set(tests.map(({ context }) => context.config))];
  }

  setUp(): Promise<void> {
    return this.#runHook("globalSetup");
  }

  async tearDown(): Promise<void> {
    await this.#runHook("globalTeardown");
    // These modules run outside the sandboxes. The project's CommonJS modules can be reloaded for the next run,
    // but an installed package or an ES module would keep its state, which requires a restart.
    for (const file of this.#modules) {
      const loaded = loadedModules[file];
      if (!loaded || isVendored(file)) {
        logFallback(`${file} of a jest global hook cannot be reloaded, so the runner restarts.`);
        return this.#session.project.retire();
      }
      for (const child of loaded.children) this.#modules.add(child.filename);
      Reflect.deleteProperty(loadedModules, file);
    }
  }

  async #runHook(name: "globalSetup" | "globalTeardown"): Promise<void> {
    const { jest, globalConfig } = this.#session;
    for (const file of new Set([...this.#configs, globalConfig].map((config) => config[name]))) {
      const config = this.#configs.find((other) => other[name] === file) ?? this.#configs[0];
      if (!file || !config) continue;
      this.#modules.add(file);
      try {
        const transformer = await jest.createScriptTransformer(config);
        await transformer.requireAndTranspileModule(file, async (hook) => {
          await (hook as Hook)(globalConfig, config);
        });
      } catch (error) {
        // A cancelled run does not report this error, so restart to prevent the reuse of its traced passes.
        this.#session.project.retire();
        throw new Error(`jest's ${name}, ${file}, failed: ${String(error)}`, { cause: error });
      }
    }
  }
}
