import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { unzipSync } from "node:zlib";

/**
 * The content of every file under AFTEREDIT_HOME, by relative path. Compressed files are unpacked. NUL bytes are
 * removed, so that a search also finds ASCII text that V8 has serialized as UTF-16.
 */
export function readStateFiles(scratch): Map<string, string> {
  const home = scratch.env.AFTEREDIT_HOME;
  const paths = readdirSync(home, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
  return new Map(
    paths.map((path) => [
      relative(home, path),
      decompress(readFileSync(path)).toString("latin1").replaceAll("\0", ""),
    ]),
  );
}

function decompress(bytes: Buffer): Buffer {
  try {
    return unzipSync(bytes);
  } catch {
    return bytes;
  }
}
