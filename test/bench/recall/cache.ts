import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import fastGlob from "fast-glob";
import { CLI_COMMAND, REPO_ROOT } from "../../support/repo.ts";

const CACHE_DIRECTORY = join(REPO_ROOT, ".tools/cache/recall/runs");

const computeDigest = (data) => createHash("sha256").update(data).digest("hex");

/** Returns the cached result for `key` if `isValid` accepts it. Otherwise runs `compute` and caches its result. */
export async function getOrCompute(key, compute, isValid = () => true) {
  const file = join(CACHE_DIRECTORY, `${computeDigest(JSON.stringify(key))}.json`);
  const cachedResult = existsSync(file) && JSON.parse(readFileSync(file, "utf8"));
  if (cachedResult && isValid(cachedResult)) return cachedResult;
  const result = await compute();
  mkdirSync(CACHE_DIRECTORY, { recursive: true });
  writeFileSync(file, JSON.stringify(result));
  return result;
}

/** Returns a hash that identifies the build of afteredit. */
export function computeBuildDigest() {
  const files = fastGlob.sync("**", { cwd: dirname(CLI_COMMAND[1]), absolute: true }).sort();
  return computeDigest(files.map((file) => computeDigest(readFileSync(file))).join());
}
