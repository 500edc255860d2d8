// Instruments the project's modules as jest compiles them, and records what each test file executes and reads.
import type { ProjectPaths, Outcome } from "@afteredit/plugin";
import { isVendored } from "@afteredit/plugin/node";
import {
  type CompiledModule,
  type TracedRun,
  type TraceEvent,
  TraceStore,
  watchProcess,
} from "@afteredit/plugin/traces";
import type {
  JestApi,
  ProjectConfig,
  ScriptTransformer,
  Test,
  Transform,
  TransformOptions,
} from "../jest-api.ts";

export type TestTrace = Required<Omit<TracedRun, "imports">>;

interface ModuleOrigin {
  config: ProjectConfig;
  file: string;
  options: TransformOptions;
  method: "transform" | "transformAsync";
}

export class TestTracer {
  readonly traces: TraceStore<ModuleOrigin>;
  readonly #jest: JestApi;
  #originalMethods: Pick<ScriptTransformer, ModuleOrigin["method"]> | undefined;
  #current: { test: Test; trace: TestTrace } | undefined;
  #events: TraceEvent[] | undefined;
  /** File reads are not recorded while this is positive: a compiler's reads are reflected in its output. */
  #compileDepth = 0;

  constructor(paths: ProjectPaths, jest: JestApi) {
    this.traces = new TraceStore(paths);
    this.#jest = jest;
  }

  async install(config: ProjectConfig): Promise<void> {
    const prototype = Object.getPrototypeOf(
      await this.#jest.createScriptTransformer(config),
    ) as ScriptTransformer;
    const { transform, transformAsync, transformJson } = prototype;
    this.#originalMethods = { transform, transformAsync };
    watchProcess((event) => {
      if (this.#compileDepth === 0) this.#events?.push(event);
    });
    const [runUntraced, instrument] = [this.#runUntraced.bind(this), this.#instrument.bind(this)];
    // jest reads modules through graceful-fs, which tests do not share.
    const gracefulFs = this.#jest.require("graceful-fs") as { readFileSync: (...args: unknown[]) => unknown };
    const { readFileSync } = gracefulFs;
    gracefulFs.readFileSync = (...args) => runUntraced(() => readFileSync(...args));
    const recordJsonFile = (file: string): unknown =>
      isVendored(file) || this.#current?.trace.files.push(file);
    Object.assign(prototype, {
      transform(file, options, ...rest) {
        const result = runUntraced(() => transform.call(this, file, options, ...rest));
        return { ...result, code: instrument({ file, options, method: "transform" }, result.code) };
      },
      async transformAsync(file, options, ...rest) {
        const result = await runUntraced(() => transformAsync.call(this, file, options, ...rest));
        return { ...result, code: instrument({ file, options, method: "transformAsync" }, result.code) };
      },
      transformJson(file, ...rest) {
        recordJsonFile(file);
        return transformJson.call(this, file, ...rest);
      },
    } satisfies Partial<ScriptTransformer> & ThisType<ScriptTransformer>);
  }

  /** Adds the trace events of `action` to `events`. */
  async recordEvents<Result>(events: TraceEvent[], action: () => Promise<Result>): Promise<Result> {
    this.#events = events;
    return action().finally(() => (this.#events = undefined));
  }

  /** Adds the trace of `run` to `trace`. */
  async traceTest<Result>(test: Test, trace: TestTrace, run: () => Promise<Result>): Promise<Result> {
    this.#current = { test, trace };
    const startIndex = trace.events.length;
    const result = await this.recordEvents(trace.events, run).finally(() => (this.#current = undefined));
    // A custom runner may load the test file without instrumentation. A null event prevents reuse.
    const isFromTestFile = (event: TraceEvent): boolean =>
      Array.isArray(event) && this.traces.modules.getOrigin(event[0])?.file === test.path;
    if (!trace.events.slice(startIndex).some(isFromTestFile)) trace.events.push(null);
    return result;
  }

  /** Compiles each module as a run would, so ts-jest still type-checks a test whose result is reused. */
  reuseOutcomes(targets: string[], reusable: ReadonlySet<string> | undefined): Promise<Map<string, Outcome>> {
    const transformers = new Map<ProjectConfig, ScriptTransformer>();
    return this.traces.findReusableOutcomes(targets, reusable, async (key) => {
      const origin = this.traces.modules.getOrigin(key);
      if (!origin || !this.#originalMethods)
        throw new Error(`Cannot recompile module ${key}: it was never compiled.`);
      const { config, file, options, method } = origin;
      const transformer = transformers.get(config) ?? (await this.#jest.createScriptTransformer(config));
      transformers.set(config, transformer);
      const compile: Transform<{ code: string } | Promise<{ code: string }>> = this.#originalMethods[method];
      this.#registerModule(origin, (await compile.call(transformer, file, options)).code);
    });
  }

  #runUntraced<Result>(compile: () => Result): Result {
    this.#compileDepth++;
    try {
      return compile();
    } finally {
      this.#compileDepth--;
    }
  }

  #instrument(origin: Omit<ModuleOrigin, "config">, code: string): string {
    if (!this.#current || isVendored(origin.file) || origin.options.isInternalModule) return code;
    const { test, trace } = this.#current;
    const module = this.#registerModule({ ...origin, config: test.context.config }, code);
    trace.loadedModules.push(module);
    return module.code;
  }

  #registerModule(origin: ModuleOrigin, code: string): CompiledModule {
    const { config, file, options, method } = origin;
    const key = [config.id, file, method, options.supportsStaticESM].join("\0");
    return this.traces.modules.registerModule(
      key,
      code,
      method === "transformAsync" ? "module" : "script",
      origin,
    );
  }
}
