import { expect, onTestFinished, test, vi } from "vitest";
import { PrestartedProcessPool } from "../../src/index.ts";

function createPool() {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const processes = [];
  const pool = new PrestartedProcessPool({
    size: 2,
    refillDelayMs: 50,
    maxIdleMs: 1000,
    stopProcess: (process) => (process.state = "stopped"),
    isRunning: ({ state }) => state === "running",
  });
  const refill = (elapsedMs = 50) => {
    pool.scheduleRefill(() => (processes[processes.length] = { state: "running" }));
    vi.advanceTimersByTime(elapsedMs);
  };
  return { pool, processes, refill, getStates: () => processes.map(({ state }) => state) };
}

test("a refill replaces the processes that were taken or have exited", () => {
  const { pool, processes, refill } = createPool();
  refill();
  processes[0].state = "exited";
  expect(pool.take(() => false)).toBeUndefined();
  expect(pool.take()).toBe(processes[1]);
  refill();
  refill();
  expect(processes).toHaveLength(4);
});

test.for(["cancelRefill", "stop"])("%s cancels a refill whose delay has not passed", (method) => {
  const { pool, processes, refill } = createPool();
  refill(49);
  pool[method]();
  vi.runAllTimers();
  expect(processes).toEqual([]);
});

test.for([
  ["maxIdleMs", () => vi.advanceTimersByTime(1000)],
  ["stop", (pool) => pool.stop()],
])("%s stops an idle process, but not one that was taken", ([, trigger]) => {
  const { pool, refill, getStates } = createPool();
  refill();
  pool.take();
  trigger(pool);
  expect(getStates()).toEqual(["running", "stopped"]);
  expect(pool.idleCount).toBe(0);
});
