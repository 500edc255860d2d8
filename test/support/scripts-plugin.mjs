// A minimal user plugin for tests of the dispatcher itself: it tests `x.js` by running `x.check.js`.
import { existsSync } from "node:fs";

const getCheckScript = (file) => file.replace(/(\.check)?\.js$/, ".check.js");

export default {
  name: "scripts",
  checks: [
    {
      id: "scripts",
      kind: "test",
      files: ["**/*.js"],
      resident: true,
      start: (project) => ({
        select: (changes) =>
          changes
            .filter(({ owned }) => owned)
            .map(({ file }) => ({
              file,
              targets: existsSync(getCheckScript(file))
                ? [{ name: getCheckScript(file), why: "named after it" }]
                : [],
            })),
        async *run(targets, signal) {
          // These scripts have no teardown, so a cancellation kills them. `exec` does that only for a separate signal.
          const killController = new AbortController();
          signal.addEventListener("abort", () => killController.abort());
          if (signal.aborted) return;
          for (const target of targets) {
            const { exitCode, stderr } = await project.exec([process.execPath, target], {
              signal: killController.signal,
            });
            const findings = exitCode === 0 ? [] : [{ severity: "error", file: target, message: stderr }];
            yield { target, checked: 1, findings };
          }
        },
      }),
    },
  ],
};
