import { readFileSync } from "node:fs";
import { join } from "node:path";
import fastGlob from "fast-glob";

/** Returns the files of test/samples/<name> by relative path, in the form that `Scratch.write` takes. */
export function readSample(name) {
  const cwd = join(import.meta.dirname, "../samples", name);
  const files = fastGlob
    .sync("**", { cwd, dot: true })
    .map((file) => [file, readFileSync(join(cwd, file), "utf8")]);
  return { ".gitignore": "node_modules\n", ...Object.fromEntries(files) };
}
