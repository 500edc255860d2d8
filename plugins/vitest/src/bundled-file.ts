import { fileURLToPath } from "node:url";

/** Returns the path of another output file of this plugin's build. */
export function getBundledFile(name: string): string {
  return fileURLToPath(new URL(name, import.meta.url));
}
