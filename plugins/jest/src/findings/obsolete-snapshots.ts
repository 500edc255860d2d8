// jest exits with code 1 if a snapshot is obsolete, even if all tests pass.
import { basename, dirname, join } from "node:path";
import { type Finding, isFile } from "@afteredit/plugin";
import type { TestResult } from "../jest-api.ts";
import type { Suite } from "../suite.ts";

const rule = "obsolete-snapshot";

export function findObsoleteSnapshots(
  file: string,
  { snapshot, numFailingTests, testExecError }: TestResult,
): Finding[] {
  // A failure may have ended a test before its snapshot assertion.
  if (numFailingTests > 0 || testExecError) return [];
  return snapshot.uncheckedKeys.map((key) => {
    const message = `No test uses the snapshot "${key}", which fails jest. Remove it, or run jest with -u on this file.`;
    return { severity: "error", file, rule, message };
  });
}

/** Reports snapshot files whose test file is deleted. Their target is the project root, since no test remains. */
export function findOrphanedSnapshots({ config, context }: Suite): Finding[] {
  const files = config.snapshotResolver ? [] : (context?.hasteFS.getAllFiles() ?? []);
  return files
    .filter((file) => file.endsWith(".snap") && basename(dirname(file)) === "__snapshots__")
    .filter((file) => !config.testPathIgnorePatterns.some((pattern) => new RegExp(pattern).test(file)))
    .filter((file) => isFile(file) && !isFile(join(dirname(file), "..", basename(file, ".snap"))))
    .map((file) => {
      const message = "This snapshot file has no test file, which fails jest. Move or delete it.";
      return { severity: "error", file, rule, message };
    });
}
