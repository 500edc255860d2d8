import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { killProcessTree } from "../../packages/core/src/system/kill-process-tree.ts";
import { getPluginPath } from "./repo.ts";

/**
 * Runs `steps` on one warm runner of the check `id`. Returns each step's outcomes, with relative paths; they contain
 * fields that no report shows. The fields of a step:
 * - `restMs`: idle time before the step.
 * - `write`: files to write first.
 * - `run`, `names`: the targets to run, as file paths and as other target names.
 * - `reuse`: marks every target reusable, and passes the writes to `select` unless it is "unannounced".
 * - `lintText`: `[file, text]` to lint instead of running targets.
 * - `cancel`: paths to run until the first outcome. The result is `{ retired }`: whether the runner called `retire`.
 *
 * Next to the project, `driven-phases.jsonl` records the test phases, and `driven-backups/` is the `backupDirectory`,
 * which is never emptied here.
 */
export async function driveRunner(scratch, id, steps) {
  const processTag = randomUUID();
  const driver = join(import.meta.dirname, "runner-driver-process.mjs");
  const args = [
    driver,
    getPluginPath(id.split("/")[0]),
    id,
    join(scratch.base, "driven"),
    JSON.stringify(steps),
  ];
  const { exitCode, stderr } = await scratch.run([process.execPath, ...args], {
    env: { AFTEREDIT_RUNNER: processTag },
  });
  // A runner relies on the core to kill its compiler server, so kill the tagged processes here.
  killProcessTree(undefined, processTag);
  if (exitCode !== 0) throw new Error(stderr);
  return JSON.parse(scratch.read("../driven/outcomes.json"));
}
