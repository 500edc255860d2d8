// Runs a real client with a scratch HOME, none of this process's environment, and a scripted model.
import { join } from "node:path";

// If the system allows it, the client runs in a network namespace that has only loopback.
const OFFLINE = ["unshare", "-rn", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"];

async function runOffline(scratch, { command, env }, input = "") {
  const isolation = (await scratch.run([...OFFLINE, "true"])).exitCode === 0 ? OFFLINE : [];
  return scratch.run([...isolation, ...command], {
    env: { XDG_RUNTIME_DIR: scratch.env.TMPDIR, ...env },
    input,
  });
}

/**
 * Returns the client's exit code and output, and `modelInputs`: the model's new input before each of its
 * responses.
 */
export async function runClient(scratch, { command, env }, script) {
  const driver = { command: [process.execPath, join(import.meta.dirname, "client-driver.mjs")], env };
  return JSON.parse((await runOffline(scratch, driver, JSON.stringify({ command, script }))).stdout);
}
