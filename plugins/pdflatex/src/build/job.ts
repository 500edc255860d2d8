import { basename, join } from "node:path";
import type { ExecResult, Project } from "@afteredit/plugin";
import { replaceExtension } from "../files.ts";
import type { Outline } from "../source/outline.ts";
import type { Engine } from "../source/engines.ts";

/** One build of one document. Tools run in the document's directory and write to `buildDirectory`. */
export interface Job {
  project: Project;
  document: string;
  outline: Outline;
  buildDirectory: string;
  engines: Engine[];
  env: Record<string, string>;
  prestartedEngine: { run: (job: Job) => Promise<ExecResult | undefined> };
  signal?: AbortSignal;
}

/** Returns the path in `buildDirectory` that has the document's name and `extension`. */
export function getBuildFile({ buildDirectory, document }: Job, extension: string): string {
  return join(buildDirectory, replaceExtension(basename(document), extension));
}
