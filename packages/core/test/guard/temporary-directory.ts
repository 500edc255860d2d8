import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

export function writeFiles(root, files) {
  for (const [name, text] of Object.entries<string | Buffer>(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
}

/** Creates a directory with `files`, which is deleted when the test ends. */
export function createTemporaryDirectory(files = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "guard-")));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  writeFiles(root, files);
  return root;
}
