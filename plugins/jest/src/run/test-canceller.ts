// jest cannot be cancelled within a test file, so this hooks into jest-circus.
import { BodyDurations, BodySupervisor } from "@afteredit/plugin/traces";
import { loadedModules } from "../jest-api.ts";
import type { Session } from "../session.ts";
import { isAborted } from "./abort-signal.ts";

type Callable = (...args: unknown[]) => unknown;

interface TestEntry {
  type: "test";
  name: string;
  mode?: string;
  concurrent?: boolean;
  fn: Callable;
}

interface DescribeBlock {
  type: "describeBlock";
  name: string;
  mode?: string;
  children: (DescribeBlock | TestEntry)[];
  hooks: { type: string }[];
}

interface CircusEvent {
  name: string;
  test?: TestEntry;
  describeBlock?: DescribeBlock;
}

interface Environment {
  handleTestEvent?: (event: CircusEvent, state: { rootDescribeBlock: DescribeBlock }) => unknown;
}

type Runtime = Record<"requireModule" | "unstable_importModule", Callable>;

type FrameworkArgs = [globalConfig: unknown, config: unknown, Environment, Runtime, testPath: string];

const CIRCUS = /[\\/]jest-circus[\\/]/;

/** Reports test phases. Once a run is cancelled, skips the tests that have not started and interrupts overdue bodies. */
export class TestCanceller {
  readonly #durations: BodyDurations;
  readonly #supervisor: BodySupervisor;
  /** jest 29 starts the bodies of concurrent tests before their `test_start` events. */
  readonly #startedConcurrentTests = new WeakSet<TestEntry>();
  #signal: AbortSignal | undefined;
  #activeHookCount = 0;

  constructor({ project, configs, jest }: Session) {
    this.#durations = new BodyDurations(project.cache);
    this.#supervisor = new BodySupervisor({
      isCancelled: () => this.#isCancelled(),
      isFixtureActive: () => this.#activeHookCount > 0,
      getLimits: (id) => this.#durations.getLimits(id),
      recordDuration: (id, durationMs) => this.#durations.record(id, durationMs),
      reportPhase: (phase) => project.reportTestPhase(phase),
    });
    for (const file of new Set(configs.map(({ testRunner }) => testRunner))) {
      if (!CIRCUS.test(file)) continue;
      // jest 29 has no default export.
      const exported = jest.require(file) as { default?: unknown };
      const framework = exported.default ?? exported;
      const module = loadedModules[file];
      if (!module || typeof framework !== "function") continue;
      module.exports = (...args: FrameworkArgs): unknown => {
        if (this.#signal) this.#attachToTestFile(args);
        return (framework as Callable)(...args);
      };
    }
  }

  startRun(signal: AbortSignal): void {
    this.#signal = signal;
  }

  endRun(): void {
    this.#signal = undefined;
    this.#durations.save();
  }

  #isCancelled(): boolean {
    return this.#signal !== undefined && isAborted(this.#signal);
  }

  #attachToTestFile([, , environment, runtime, testPath]: FrameworkArgs): void {
    this.#activeHookCount = 0;
    const handleTestEvent = environment.handleTestEvent?.bind(environment);
    environment.handleTestEvent = (event, state) => {
      if (event.name === "run_start") this.#wrapTests(state.rootDescribeBlock, testPath);
      else this.#handleEvent(event);
      return handleTestEvent?.(event, state);
    };
    for (const method of ["requireModule", "unstable_importModule"] as const) {
      const load = runtime[method];
      runtime[method] = (...args): unknown => {
        if (args.length > 1 || args[0] !== testPath) return load.apply(runtime, args);
        runtime[method] = load;
        // jest runs no `afterAll` hook of a file that failed to load, so a slow load is not abandoned.
        return this.#supervisor.runBody(runtime, testPath, () => load.apply(runtime, args), false);
      };
    }
  }

  #handleEvent({ name, test, describeBlock }: CircusEvent): void {
    switch (name) {
      case "test_start":
        if (test && !this.#startedConcurrentTests.has(test) && this.#isCancelled()) test.mode = "skip";
        return;
      case "run_describe_start":
        // An `afterAll` hook may be the teardown of code that ran while the file was loaded.
        if (describeBlock && this.#isCancelled() && !hasAfterAll(describeBlock)) describeBlock.mode = "skip";
        return;
      case "test_fn_success":
      case "test_fn_failure":
        if (!test) return;
        this.#startedConcurrentTests.delete(test);
        return this.#supervisor.endBody(test);
      case "hook_start":
      case "hook_success":
      case "hook_failure":
        this.#activeHookCount += name === "hook_start" ? 1 : -1;
        return this.#supervisor.updatePhase();
    }
  }

  #wrapTests(block: DescribeBlock, idPrefix: string): void {
    for (const child of block.children) {
      const id = `${idPrefix} > ${child.name}`;
      if (child.type === "describeBlock") this.#wrapTests(child, id);
      else if (typeof child.fn === "function") this.#wrapTest(child, id);
    }
  }

  #wrapTest(test: TestEntry, id: string): void {
    // A proxy keeps the parameter count and the generator tag, which jest inspects.
    test.fn = new Proxy(test.fn, {
      apply: (body, context, args: [done?: (error: Error) => void]): unknown => {
        const [done] = args;
        if (test.concurrent && !done && this.#isCancelled()) return Promise.resolve();
        if (test.concurrent) this.#startedConcurrentTests.add(test);
        // jest drives a generator itself, and reports its end in an event.
        if (!done && !(Symbol.iterator in (body.prototype ?? {})))
          return this.#supervisor.runBody(test, id, () => Reflect.apply(body, context, args));
        this.#supervisor.startBody(test, id, done);
        return Reflect.apply(body, context, args);
      },
    });
  }
}

function hasAfterAll({ hooks, children }: DescribeBlock): boolean {
  return (
    hooks.some(({ type }) => type === "afterAll") ||
    children.some((child) => child.type === "describeBlock" && hasAfterAll(child))
  );
}
