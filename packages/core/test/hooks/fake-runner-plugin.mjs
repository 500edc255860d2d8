// A fake test runner. Each line of a source file is an error, and each run waits at a barrier that the test
// controls.
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";

export const TARGET_INPUTS = { t1: ["a.src"], t2: ["a.src", "b.src"], t3: ["c.src"] };

export const readErrors = (root, file) => readFileSync(join(root, file), "utf8").split("\n").filter(Boolean);

/** An error whose message ends in `!` is a syntax error and masks the others. */
export function computeOutcome(root, target) {
  const findings = TARGET_INPUTS[target].flatMap((name) =>
    readErrors(root, name).map((message) => ({ severity: "error", file: join(root, name), message })),
  );
  const syntaxError = findings.find(({ message }) => message.endsWith("!"));
  return syntaxError
    ? { target, checked: 0, findings: [{ ...syntaxError, syntax: true }] }
    : { target, checked: 1, findings };
}

export default {
  name: "faults",
  checks: [
    {
      id: "faults",
      kind: "test",
      files: ["*.src"],
      start: ({ root }) => ({
        select: (changes) =>
          changes.map(({ file }) => ({
            file,
            targets: Object.keys(TARGET_INPUTS).flatMap((name) =>
              TARGET_INPUTS[name].includes(basename(file)) ? { name, why: "reads it" } : [],
            ),
          })),
        async *run(targets, signal) {
          for (const target of targets) {
            await globalThis.runBarrier(signal);
            const outcome = computeOutcome(root, target);
            await globalThis.runBarrier(signal, outcome);
            yield outcome;
          }
        },
      }),
    },
  ],
};
