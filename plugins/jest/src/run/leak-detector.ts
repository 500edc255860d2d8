import { AsyncLocalStorage } from "node:async_hooks";
import { Server } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { loadedModules } from "../jest-api.ts";
import { CoreModuleSnapshot, isFromSandbox } from "./core-module-snapshot.ts";

// Delays between checks, for handles that the tests closed just before they ended.
const CLOSE_DELAYS_MS = [0, 2, 10, 30];

// `getActiveResourcesInfo` omits an unref'd server, which still holds its port.
const servers = new Set<Server>();
// eslint-disable-next-line @typescript-eslint/unbound-method
Server.prototype.listen = new Proxy(Server.prototype.listen, {
  apply(listen, server: Server, args): unknown {
    servers.add(server);
    return Reflect.apply(listen, server, args);
  },
});

// Node updates every enabled `AsyncLocalStorage` for each new promise, and jest enables one in each sandbox.
const storages = new Set<AsyncLocalStorage<unknown>>();
for (const method of ["run", "enterWith"] as const) {
  const wrapper = new Proxy(Reflect.get(AsyncLocalStorage.prototype, method), {
    apply(original, storage: AsyncLocalStorage<unknown>, args): unknown {
      storages.add(storage);
      return Reflect.apply(original, storage, args);
    },
  });
  Object.assign(AsyncLocalStorage.prototype, { [method]: wrapper });
}

/** Detects process state that a run leaks and that could affect the next run. Create it before the run. */
export class LeakDetector {
  readonly #coreModules = new CoreModuleSnapshot();
  readonly #initialResources = listActiveResources();
  readonly #cwd = process.cwd();
  readonly #env = { ...process.env };

  /** Restores the process state where possible. Returns false if a leak remains. */
  async restoreProcessState(): Promise<boolean> {
    process.chdir(this.#cwd);
    process.exitCode = undefined;
    for (const storage of storages) storage.disable();
    storages.clear();
    for (const name of Object.keys(process.env))
      if (!(name in this.#env)) Reflect.deleteProperty(process.env, name);
    for (const [name, value] of Object.entries(this.#env))
      if (process.env[name] !== value) process.env[name] = value;
    // jest does not remove its uncaught error handlers if a suite fails to load.
    for (const [name, listener] of listProcessListeners()) {
      if (isFromSandbox(listener)) process.removeListener(name, listener);
    }
    if (!this.#coreModules.restore()) return false;
    for (const delayMs of CLOSE_DELAYS_MS) {
      if (delayMs > 0) await sleep(delayMs);
      if (!hasLeakedResources(listActiveResources(), this.#initialResources)) return true;
    }
    return false;
  }
}

/** Whether `resources` has more entries of any kind than `baseline`. */
function hasLeakedResources(resources: string[], baseline: string[]): boolean {
  const countKind = (list: string[], kind: string): number => list.filter((other) => other === kind).length;
  return [...new Set(resources)].some((kind) => countKind(resources, kind) > countKind(baseline, kind));
}

/** Returns the kind of each timer, socket, child process, listener and native addon. */
function listActiveResources(): string[] {
  for (const server of servers) if (!server.listening) servers.delete(server);
  return [
    ...process.getActiveResourcesInfo(),
    ...[...servers].map(() => "server"),
    ...listProcessListeners().map(([name]) => String(name)),
    ...Object.keys(loadedModules).filter((file) => file.endsWith(".node")),
  ];
}

function listProcessListeners(): [string | symbol, () => void][] {
  const emitter: NodeJS.EventEmitter = process;
  return emitter
    .eventNames()
    .flatMap((name) =>
      emitter
        .listeners(name)
        .map((listener): [string | symbol, () => void] => [name, listener as () => void]),
    );
}
