// A test check that runs `suite.cjs` of the project, whose `setup`, `body` and `teardown` each get the helpers below.
// `createSuiteProject` copies this file into the project, so that it also loads inside a container.
import { createHash } from "node:crypto";
import fs from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const require = createRequire(import.meta.url);

function createHelpers({ root, backupDirectory }) {
  const exists = (name) => fs.existsSync(join(root, "control", name));
  return {
    fs,
    exists,
    log: (event) => fs.appendFileSync(join(root, "control", "events"), `${event}\n`),
    waitFor: async (name) => {
      while (!exists(name)) await sleep(10);
    },
    blockEventLoop: () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0),
    backUp: (path, { hasCopy = true } = {}) => {
      const file = join(root, path);
      const copy = join(backupDirectory, createHash("sha1").update(file).digest("hex"));
      if (hasCopy) fs.copyFileSync(file, copy);
      fs.writeFileSync(`${copy}.path`, file);
    },
  };
}

export async function runSuite(project) {
  const file = join(project.root, "suite.cjs");
  delete require.cache[file];
  const [suite, helpers] = [require(file), createHelpers(project)];
  helpers.log(`setup ${process.pid}`);
  await suite.setup?.(helpers);
  project.reportTestPhase?.({ phase: "body", id: `${file} > swaps settings` });
  await suite.body?.(helpers);
  project.reportTestPhase?.({ phase: "fixture" });
  await suite.teardown?.(helpers);
  helpers.log("teardown");
}

/** In `mode` "worker" the suite runs in-band. In "command" it is a child process, which reports no phases. */
export function createPlugin(mode) {
  const script = `import(${JSON.stringify(import.meta.url)}).then(({ runSuite }) => runSuite({ root: process.cwd() }))`;
  const start = (project) => ({
    select: (changes) => changes.map(({ file }) => ({ file, targets: [{ name: "suite", why: "runs it" }] })),
    async run(targets, signal) {
      if (mode === "worker") await runSuite(project);
      else await project.exec([process.execPath, "-e", script], { signal });
      return [{ target: "suite", checked: 1, findings: [] }];
    },
  });
  return {
    name: "suite",
    checks: [{ id: "suite", kind: "test", files: ["*.src"], resident: mode === "worker", start }],
  };
}
