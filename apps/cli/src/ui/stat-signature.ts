import { computeShortHash } from "@afteredit/core/paths";
import { stampOf } from "@afteredit/plugin";

/**
 * Returns a hash that changes when one of `paths` changes. File watchers would miss recreated and mounted
 * directories.
 */
export function computeStatSignature(...paths: string[]): string {
  return computeShortHash(paths.map(stampOf).join(" "));
}
