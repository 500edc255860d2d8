// vitest's runner API sees a test only together with the setup of its fixtures, so the body is wrapped at collection.
import type { RunnerTestCase } from "vitest";

type Callable = (...args: unknown[]) => unknown;

/** The members of vitest's `SuiteCollector` that are used here. `fn` is private. */
interface Collector {
  tasks?: Collector[];
  test?: Callable & { fn?: Callable };
}

/** The functions of `vitest/suite`. */
export interface SuiteApi {
  getCurrentSuite: () => Collector;
  getFn: (test: RunnerTestCase) => Callable;
}

/** If `isBodyOnly` is false, `run` may also set up fixtures. */
type RunBody = (test: RunnerTestCase, run: () => unknown, isBodyOnly: boolean) => unknown;

/** Collectors and tests. A worker without isolation keeps its root collector, but creates a runner for each file. */
const wrapped = new WeakSet<object>();

/** Routes the call of each test body through `runBody`. */
export class BodyWrapper {
  readonly #api: SuiteApi;
  readonly #runBody: RunBody;

  constructor(api: SuiteApi, runBody: RunBody) {
    this.#api = api;
    this.#runBody = runBody;
  }

  /** Call it before a file is loaded. */
  wrapFutureTests(): void {
    this.#wrapCollector(this.#api.getCurrentSuite());
  }

  /** Calls `run`, by default the function of `test`, which includes the setup of its fixtures. */
  runTest(test: RunnerTestCase, run = this.#api.getFn(test)): unknown {
    // Custom tasks and the parameter of `describe(name, (test) => ...)` bypass `wrapFutureTests`.
    return wrapped.has(test) ? run() : this.#runBody(test, run, false);
  }

  #wrapCollector(collector: Collector): void {
    const { tasks, test } = collector;
    const declareTest = test?.fn;
    if (!tasks || !test || !declareTest || wrapped.has(collector)) return;
    wrapped.add(collector);
    const runBody = this.#runBody;
    function declareWrappedTest(this: unknown, name: unknown, ...args: unknown[]): void {
      const wrapBody = (body: Callable): Callable =>
        new Proxy(body, {
          apply: (_, self, bodyArgs) => runBody(declared, () => Reflect.apply(body, self, bodyArgs), true),
          // vitest finds the fixtures of a test by parsing its source.
          get: (_, key): unknown =>
            key === "toString" ? (): string => body.toString() : Reflect.get(body, key),
        });
      declareTest?.call(
        this,
        name,
        ...args.map((arg) => (typeof arg === "function" ? wrapBody(arg as Callable) : arg)),
      );
      const declared = tasks?.at(-1) as RunnerTestCase;
      wrapped.add(declared);
    }
    // `test.fn` is read-only from vitest 4.1 on.
    collector.test = Object.assign((...args: unknown[]) => test(...args), { fn: declareWrappedTest });
    Object.setPrototypeOf(collector.test, test);
    Object.defineProperty(tasks, "push", {
      value: (...children: Collector[]): number => {
        for (const child of children) this.#wrapCollector(child);
        return Array.prototype.push.apply(tasks, children);
      },
    });
  }
}
