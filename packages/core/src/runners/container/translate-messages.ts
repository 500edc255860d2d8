// Translates the paths in a worker's messages. File contents and test names are not changed.
import type { PathMap } from "../../config/path-map.ts";
import type { MessageFromWorker, MessageToWorker } from "../worker-executor.ts";

const PATH_KEYS = new Set(["file", "target", "targets", "reusable", "name", "to", "directory"]);
const MESSAGE_KEYS = new Set(["message", "why", "skipped"]);

export function translateToContainer(message: MessageToWorker, paths: PathMap): MessageToWorker {
  return mapStrings(message, "", (key, text) =>
    PATH_KEYS.has(key) ? paths.toContainerPath(text) : text,
  ) as MessageToWorker;
}

export function translateFromContainer(message: MessageFromWorker, paths: PathMap): MessageFromWorker {
  return mapStrings(message, "", (key, text) => {
    if (PATH_KEYS.has(key)) return paths.toLocalPath(text);
    return MESSAGE_KEYS.has(key) ? paths.toLocalMessage(text) : text;
  }) as MessageFromWorker;
}

function mapStrings(value: unknown, key: string, map: (key: string, text: string) => string): unknown {
  if (typeof value === "string") return map(key, value);
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, key, map));
  if (typeof value !== "object" || value === null || key === "tests") return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, child]) => [name, mapStrings(child, name, map)]),
  );
}
