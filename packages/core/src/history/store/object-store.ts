// Reads and writes loose git objects directly, because spawning git would take longer than the rest of a
// checkpoint.
import { existsSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { constants, deflateSync, inflateSync } from "node:zlib";
import { computeObjectId, createObjectHeader, type ObjectType } from "../../system/git-object.ts";
import { tryOrUndefined } from "../../system/try-or-undefined.ts";
import { isSaved, LINK_MODE, type SavedVersion, type Step } from "./step.ts";

export class ObjectStore {
  readonly directory: string;

  constructor(directory: string) {
    this.directory = directory;
  }

  getObjectPath(id: string): string {
    return join(this.directory, id.slice(0, 2), id.slice(2));
  }

  write(content: Buffer, objectType: ObjectType = "blob"): string {
    const id = computeObjectId(content, objectType);
    const file = this.getObjectPath(id);
    // A power failure can leave an empty object file.
    if (statSync(file, { throwIfNoEntry: false })?.size) return id;
    if (!existsSync(dirname(file))) mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    const compressed = deflateSync(Buffer.concat([createObjectHeader(content, objectType), content]), {
      level: constants.Z_BEST_SPEED,
    });
    const temporaryFile = join(this.directory, "tmp_obj");
    writeFileSync(temporaryFile, compressed, { mode: 0o600 });
    renameSync(temporaryFile, file);
    return id;
  }

  /** Returns the content of the blob `id`, or undefined if it is missing or corrupt. */
  read(id: string): Buffer | undefined {
    const raw = tryOrUndefined(() => inflateSync(readFileSync(this.getObjectPath(id))));
    const content = raw?.subarray(raw.indexOf(0) + 1);
    return content && computeObjectId(content) === id ? content : undefined;
  }

  /**
   * Writes a commit with the `after` versions of `files`, whose parent has the `before` versions. Returns the ids
   * of the commits and trees, the `after` commit first.
   */
  writeStepCommits({ step, time, files }: Step): string[] {
    const ids: string[] = [];
    const identity = `afteredit <> ${Math.floor(Date.parse(time) / 1000)} +0000`;
    for (const side of ["before", "after"] as const) {
      const parent = side === "after" ? `parent ${ids.at(-1) ?? ""}\n` : "";
      const entries = files.flatMap((file): TreeEntry[] => {
        const version = file[side];
        return isSaved(version) ? [[file.path.split("/"), version]] : [];
      });
      const text = `tree ${this.#writeTree(entries, ids)}\n${parent}author ${identity}\ncommitter ${identity}\n\n${side} step ${step}\n`;
      ids.push(this.write(Buffer.from(text), "commit"));
    }
    return ids.reverse();
  }

  #writeTree(entries: TreeEntry[], ids: string[]): string {
    const treeItems: { key: string; mode: string; id: string }[] = [];
    const directories = new Map<string, TreeEntry[]>();
    for (const [[name = "", ...rest], saved] of entries) {
      if (rest.length === 0) treeItems.push({ key: name, mode: getGitMode(saved), id: saved.blob });
      else if (directories.has(name)) directories.get(name)?.push([rest, saved]);
      else directories.set(name, [[rest, saved]]);
    }
    // git sorts a directory as if its name ended in a slash.
    for (const [name, children] of directories)
      treeItems.push({ key: `${name}/`, mode: "40000", id: this.#writeTree(children, ids) });
    const parts = treeItems
      .sort((a, b) => Buffer.compare(Buffer.from(a.key), Buffer.from(b.key)))
      .flatMap(({ key, mode, id }) => [
        Buffer.from(`${mode} ${key.replace(/\/$/, "")}\0`),
        Buffer.from(id, "hex"),
      ]);
    const id = this.write(Buffer.concat(parts), "tree");
    ids.push(id);
    return id;
  }
}

type TreeEntry = [path: string[], saved: SavedVersion];

/** Of the permission bits, git stores only the owner's execute bit. */
export function getGitMode({ mode }: SavedVersion): string {
  if (mode === LINK_MODE) return mode;
  return parseInt(mode, 8) & 0o100 ? "100755" : "100644";
}
