import { mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { computeDigest, computeFingerprint, listAncestorDirectories, type Project } from "@afteredit/plugin";
import { DEPENDENCY_FILES } from "@afteredit/plugin/node";
import { BODY_DURATIONS_NAME } from "@afteredit/plugin/traces";

const WEEK_MS = 7 * 24 * 60 * 60 * 1000;

/**
 * Creates jest's cache directory and deletes the outdated ones. jest's cache keys omit the code of transformers,
 * plugins and installed packages, so the name is a digest of `inputs` and the dependency files. jest never evicts
 * an entry, so the name also changes every week.
 */
export function createCacheDirectory(project: Project, inputs: string[]): string {
  const manifests = listAncestorDirectories(project.root, project.tree).flatMap((directory) =>
    DEPENDENCY_FILES.map((name) => join(directory, name)),
  );
  const state = [
    [...inputs, ...manifests].sort().map((file) => [file, computeFingerprint(file).digest]),
    [
      process.version,
      process.env.NODE_ENV,
      project.steps.map(({ variables = [] }) => variables.map((name) => [name, project.env[name]])),
    ],
    Math.floor(Date.now() / WEEK_MS),
  ];
  const name = computeDigest(JSON.stringify(state));
  for (const other of readdirSync(project.cache)) {
    if (other !== name && other !== BODY_DURATIONS_NAME)
      rmSync(join(project.cache, other), { recursive: true, force: true });
  }
  mkdirSync(join(project.cache, name), { recursive: true });
  return join(project.cache, name);
}
