// The main function of a worker process. It also starts the container relay, the reaper and the watchdog thread.
import fs from "node:fs";
import { fileURLToPath } from "node:url";
import { setFlagsFromString } from "node:v8";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { logDiscardedError } from "@afteredit/plugin";
import { tryOrUndefined } from "../system/try-or-undefined.ts";
import { importPlugin } from "../config/import-plugin.ts";
import {
  type CallListener,
  type GuardQuery,
  type RunnerSpec,
  createProblem,
  type TimedTestPhase,
} from "./executor.ts";
import { InProcessExecutor } from "./in-process-executor.ts";
import { OrphanWatchdog } from "./orphan-watchdog.ts";
import { type BootstrapState, runRelay } from "./container/relay.ts";
import { killProcessTree } from "../system/kill-process-tree.ts";
import { REAP_FLAG, reapProcesses } from "../system/reaper.ts";
import { truncateMessages } from "./truncate-messages.ts";
import { type MessageFromWorker, TEST_PHASE_FD, type MessageToWorker } from "./worker-executor.ts";

const ORPHAN_POLL_INTERVAL_MS = 500;
// By default V8 lets the heap grow fourfold between collections. That speeds up a tool's start, but wastes memory
// in a long-lived worker.
const HEAP_GROWTH_FLAG = "--heap-growing-percent=30";

export function runWorkerProcess(entry: URL, isGuarded: GuardQuery): void {
  if (!isMainThread) return watchServer(workerData as { server: number; spec: RunnerSpec });
  const { aftereditRelay } = globalThis as { aftereditRelay?: BootstrapState };
  if (aftereditRelay) return runRelay(fileURLToPath(entry), aftereditRelay);
  const [flag, processTag, deferredList] = process.argv.slice(2);
  if (flag === REAP_FLAG && processTag && deferredList) return void reapProcesses(processTag, deferredList);
  const spec = JSON.parse(process.argv.splice(2)[0] ?? "") as RunnerSpec;
  // An infinite loop in a test blocks this thread, so another thread must detect the server's death.
  const watchThread = new Worker(entry, {
    workerData: { server: process.ppid, spec },
    env: {},
    execArgv: [],
  });
  watchThread.unref();
  serveRequests(spec, watchThread, isGuarded);
}

function serveRequests(spec: RunnerSpec, watchThread: Worker, isGuarded: GuardQuery): void {
  // Saved now, because test runners replace these functions.
  const sendToServer = process.send?.bind(process);
  const exit = process.exit.bind(process);
  const { writeSync } = fs;
  // Every write to the server fails once that has died, which must not end a teardown.
  const send = (message: MessageFromWorker): void =>
    void sendToServer?.({ afteredit: message }, () => undefined);
  process.stderr.on("error", logDiscardedError);
  let hasRunFixtures = false;
  const listener: CallListener = {
    onOutcome: (outcome) => send({ outcome: truncateMessages(outcome) }),
    onTestPhase: (phase) => {
      hasRunFixtures = true;
      watchThread.postMessage(phase);
      tryOrUndefined(() => writeSync(TEST_PHASE_FD, `${JSON.stringify(phase)}\n`));
    },
  };
  const shutDown = (): void => {
    killProcessTree(process.pid, spec.processTag);
    exit(0);
  };
  const executor = createExecutor(spec, { ...process.env }, isGuarded);
  executor.catch(logDiscardedError);
  let abortController = new AbortController();
  let currentCall = Promise.resolve();
  let stopping: Promise<void> | undefined;
  const stopRunner = (): void => {
    abortController.abort();
    stopping ??= currentCall.then(async () => (await executor).stop()).then(shutDown, shutDown);
  };

  process.on("disconnect", () => (hasRunFixtures ? stopRunner() : shutDown()));
  process.on("message", (message: MessageToWorker) => {
    if ("abort" in message) return abortController.abort();
    if ("stop" in message) return stopRunner();
    const { signal } = (abortController = new AbortController());
    currentCall = executor
      .then((startedExecutor) => startedExecutor.call(message.request, signal, listener))
      .catch((error: unknown) => ({ problem: createProblem(error) }))
      .then((response) => {
        // The signal of a call that has ended must not abort later.
        abortController = new AbortController();
        send({ response, memory: process.memoryUsage.rss() });
        if (message.request.method === "run") setFlagsFromString(HEAP_GROWTH_FLAG);
      });
  });
}

async function createExecutor(
  spec: RunnerSpec,
  env: NodeJS.ProcessEnv,
  isGuarded: GuardQuery,
): Promise<InProcessExecutor> {
  const check = (await importPlugin(spec.pluginUrl))?.checks.find(({ id }) => id === spec.check);
  if (!check) throw new Error(`The plugin no longer has a check "${spec.check}".`);
  return new InProcessExecutor(check, spec, env, isGuarded);
}

function watchServer({ server, spec }: { server: number; spec: RunnerSpec }): void {
  const watchdog = new OrphanWatchdog(spec);
  parentPort?.on("message", (phase: TimedTestPhase) => watchdog.handleTestPhase(phase));
  const timer = setInterval(() => {
    if (process.ppid === server) return;
    clearInterval(timer);
    void watchdog.waitForExpiry().then(() => {
      killProcessTree(process.pid, spec.processTag);
      process.kill(process.pid, "SIGKILL");
    });
  }, ORPHAN_POLL_INTERVAL_MS);
}
