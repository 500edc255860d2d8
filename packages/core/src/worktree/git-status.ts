import { splitNulFields } from "../system/git.ts";

export interface GitEntry {
  id: string;
  mode: string;
}

export interface StatusEntry {
  kind: "changed" | "unmerged" | "untracked" | "ignored";
  /** Relative to the repository root. A directory ends in `/`. */
  path: string;
  isStaged?: boolean;
  isSubmodule?: boolean;
  /** For the kind `changed`, the entries in HEAD and in the index. Each is undefined if the file is absent there. */
  head?: GitEntry;
  index?: GitEntry;
}

export interface GitStatus {
  /** The commit id. Empty before the first commit. */
  head: string;
  /** `(detached)` if HEAD is not a branch. */
  branch: string;
  entries: StatusEntry[];
}

/** The flags of `git status` for the output that `parseGitStatus` reads. */
export const STATUS_FLAGS = ["--porcelain=v2", "-z", "--branch", "--no-ahead-behind", "--no-renames"];

export function parseGitStatus(output: string): GitStatus {
  const status: GitStatus = { head: "", branch: "", entries: [] };
  for (const line of splitNulFields(output)) {
    const columns = line.split(" ");
    const [marker, key = "", value = "", headMode, indexMode, , headId, indexId] = columns;
    if (marker === "#" && key === "branch.oid" && value !== "(initial)") status.head = value;
    if (marker === "#" && key === "branch.head") status.branch = value;
    if (marker === "?") status.entries.push({ kind: "untracked", path: line.slice(2) });
    if (marker === "!") status.entries.push({ kind: "ignored", path: line.slice(2) });
    if (marker === "u") status.entries.push({ kind: "unmerged", path: columns.slice(10).join(" ") });
    if (marker === "1")
      status.entries.push({
        kind: "changed",
        path: columns.slice(8).join(" "),
        isStaged: !key.startsWith("."),
        isSubmodule: value.startsWith("S"),
        head: createEntry(headMode, headId),
        index: createEntry(indexMode, indexId),
      });
  }
  return status;
}

function createEntry(mode = "", id = ""): GitEntry | undefined {
  return /^0*$/.test(mode) ? undefined : { id, mode };
}
