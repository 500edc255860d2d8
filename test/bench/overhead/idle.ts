// Measures the no-op hook calls around a Read, against the start-up time of Node.
import assert from "node:assert/strict";
import { computeMedian } from "../median.ts";
import { formatTargetResult, roundToTenth, InitializedProject } from "./initialized-project.ts";

const CALLS = Math.ceil(30 * Number(process.env.ROUNDS ?? 3));
const TARGET_MS = 15;

const createReadCall = (file_path, id) => ({
  tool_name: "Read",
  tool_input: { file_path },
  tool_use_id: `read-${id}`,
});

export default async function measureIdle() {
  const project = new InitializedProject();
  const times = { PreToolUse: [], PostToolBatch: [] };
  try {
    project.scratch.write({ "notes.txt": "A note.\n", ".env": "KEY=1\n" });
    await project.scratch.commit();
    await project.init();
    project.fireEvent("SessionStart");
    project.fireEvent("UserPromptSubmit");
    for (let id = 0; id < CALLS; id++) {
      const call = createReadCall(project.scratch.path("notes.txt"), id);
      for (const [event, pairs] of Object.entries(times)) {
        const { ms, stdout } = project.fireEvent(
          event,
          event === "PreToolUse" ? call : { tool_calls: [call] },
        );
        assert.equal(stdout, "");
        pairs.push({ ms, bare: project.timeNodeStartup() });
      }
    }
    // Verify that the hook really evaluates the guard.
    assert.match(
      project.fireEvent("PreToolUse", createReadCall(project.scratch.path(".env"), CALLS)).stdout,
      /"deny"/,
    );
  } finally {
    await project.scratch.remove();
  }

  const rows = Object.entries(times).map(([event, pairs]) => {
    const getMedian = (value) => roundToTenth(computeMedian(pairs.map(value)));
    const added = getMedian(({ ms, bare }) => ms - bare);
    const row = { hook: getMedian(({ ms }) => ms), "node -e 0": getMedian(({ bare }) => bare), added };
    return [`${event} of a Read`, { ...row, target: formatTargetResult(added, TARGET_MS) }];
  });
  console.log(`No-op hooks: the median of ${CALLS} hook calls each, in ms`);
  console.table(Object.fromEntries(rows));
}
