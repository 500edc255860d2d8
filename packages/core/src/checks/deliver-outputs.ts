import { readFileSync, statSync } from "node:fs";
import { isInside } from "@afteredit/plugin";
import writeFileAtomic from "write-file-atomic";
import type { Delivery } from "../model/file-content.ts";
import { isFailing, type RunResult } from "./run-result.ts";
import { resolveRealPath } from "../system/paths.ts";
import { createProblem } from "../runners/executor.ts";

/**
 * If the target succeeded, copies its declared outputs into the work tree, each atomically.
 * `delivery` is undefined for an output that is unchanged.
 */
export function deliverOutputs(
  worktreeRoot: string,
  result: RunResult,
  onDelivered: (file: string, delivery?: Delivery) => void,
): RunResult {
  if (isFailing(result) || result.unverified) return { ...result, outputs: undefined };
  try {
    for (const { from, to } of result.outputs ?? []) {
      // The write follows a symlink, so the link's target is the file that changes.
      const file = resolveRealPath(to);
      if (!isInside(worktreeRoot, file)) throw new Error(`The output ${to} is outside the project.`);
      const bytes = readFileSync(from);
      const stats = statSync(file, { throwIfNoEntry: false });
      const previous = stats ? { content: readFileSync(file), mode: stats.mode } : null;
      if (previous?.content.equals(bytes)) onDelivered(file);
      else {
        writeFileAtomic.sync(file, bytes, { fsync: false });
        onDelivered(file, { previous, current: { content: bytes, mode: statSync(file).mode } });
      }
    }
    return result;
  } catch (error) {
    return { ...result, outputs: undefined, unverified: createProblem(error) };
  }
}
