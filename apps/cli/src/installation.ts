// Version and paths of this afteredit installation. Every bundle is located directly in its `dist` directory.
import { join } from "node:path";

declare const BUILD: { version: string; id: string; plugins: string[]; serverFlags: string[] };

export const { version: VERSION, id: BUILD_ID, plugins: OFFICIAL_PLUGINS, serverFlags: SERVER_FLAGS } = BUILD;

/** A program that embeds the client may run in Bun, Deno or Electron, whose executables cannot run the server. */
export const NODE_EXECUTABLE = ["bun", "deno", "electron"].some((name) => name in process.versions)
  ? "node"
  : process.execPath;

export function getDistPath(...segments: string[]): string {
  return join(import.meta.dirname, ...segments);
}

/** Loads the CommonJS bundle `name`. `node:module` is not imported statically, because a hook call does not need it. */
export function loadBundle(name: string): unknown {
  return process.getBuiltinModule("node:module").createRequire(import.meta.filename)(getDistPath(name));
}

export function getPluginCatalog(): Record<string, string> {
  return Object.fromEntries(
    OFFICIAL_PLUGINS.map((name) => [name, getDistPath("plugins", name, "index.mjs")]),
  );
}
