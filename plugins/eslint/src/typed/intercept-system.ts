import { dirname, resolve } from "node:path";
import type { FileSystemRecorder } from "@afteredit/plugin/node";
import type TS from "typescript";

const QUERY_METHODS = [
  "fileExists",
  "directoryExists",
  "getDirectories",
  "readDirectory",
  "realpath",
] as const;

type Method = (path: string, ...args: unknown[]) => unknown;

/**
 * Replaces the methods of `sys` with ones that report to `recorder`. typescript-eslint accepts no custom host, so
 * there is no other interception point.
 */
export function interceptSystem(sys: TS.System, recorder: FileSystemRecorder): void {
  const methods = sys as unknown as Record<(typeof QUERY_METHODS)[number] | "readFile", Method>;
  const { readFile } = methods;
  const libraryDirectory = dirname(resolve(sys.getExecutingFilePath()));
  methods.readFile = (path, ...args) => {
    const file = resolve(path);
    if (dirname(file) !== libraryDirectory) recorder.trackFile(file);
    return readFile(path, ...args);
  };
  for (const method of QUERY_METHODS) methods[method] = recorder.wrapQuery(method, methods[method]);
}
