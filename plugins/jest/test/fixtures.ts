import { createScratchProject } from "../../../test/support/project.ts";
import { formatManifest, plugin } from "./samples.ts";

/** Creates a jest project and starts its server, so that each check after the first is warm. */
export async function startProject(files, toolchain = "current") {
  const scratch = await createScratchProject(
    { "afteredit.json": JSON.stringify({ plugins: [plugin] }), "package.json": formatManifest(), ...files },
    { toolchain },
  );
  await scratch.afteredit(["start"]);
  return {
    scratch,
    /** Writes `edits`, checks `checkedFiles` and returns the report of the jest check. */
    async check(edits, checkedFiles = Object.keys(edits)) {
      scratch.write(edits);
      const report = await scratch.check(checkedFiles);
      return report.checks[0] ?? report;
    },
    async getWorkerPid() {
      return JSON.parse((await scratch.afteredit(["status", "--json"])).stdout).workers[0].pid;
    },
  };
}

export const PASSED = { verdict: "passed" };

export const createExpectedFailure = (finding) => ({ verdict: "failed", findings: [finding] });
