// Go hashes a source file first and compiles it later. After an edit in between, the build cache holds the new code under
// the key of the old content. Compiler flags are part of that key, so each editable package gets a flag that contains
// the stat signatures of its files. An edit changes the signature permanently, so no later command computes that key:
// the user's commands never pass the flag, and ours pass another value. Nothing has to be deleted, even after a kill.
import { join } from "node:path";
import { computeDigest, stampOf } from "@afteredit/plugin";
import type { Package } from "./graph/list-packages.ts";
import { createPackageMatcher, type PackageMatcher } from "./invocation/package-pattern.ts";
import { formatPackagePattern } from "./module-paths.ts";

const SALT_LENGTH = 8;
// Windows limits a command line to 32,767 characters.
const MAX_FLAGS_LENGTH = process.platform === "win32" ? 20_000 : 500_000;
const RESERVED_PATTERN = /^(?:all|cmd|std|tool|work)$/;
// Go records the last -gcflags in each binary. A constant one, which matches no package, avoids relinking.
const LAST_FLAG = "-gcflags=afteredit.invalid=";

interface CompilerFlagRule {
  matches: PackageMatcher;
  flags: string;
}

/** Creates the `-gcflags` that separate the cache entries of editable packages from those of the user's commands. */
export class CacheSalt {
  readonly #root: string;
  readonly #rules: CompilerFlagRule[];

  /** `gcflags` are the user's own values, `[pattern=]flags`. One without a pattern applies to `isInScope`. */
  constructor(root: string, gcflags: string[], isInScope: PackageMatcher) {
    this.#root = root;
    this.#rules = gcflags.map((value) => {
      const [, pattern, flags = ""] = /^\s*(?:([^-=\s][^=]*)=)?(.*)$/s.exec(value) ?? [];
      return { flags, matches: pattern ? createPackageMatcher(pattern.trim(), root, root) : isInScope };
    });
  }

  createFlags(packages: Package[]): string[] {
    const salts = packages.map(({ directory = "", files, otherFiles }) =>
      computeSalt([...files, ...otherFiles].map((name) => stampOf(join(directory, name)))),
    );
    const flags = packages.map((entry, index) => {
      const pattern = RESERVED_PATTERN.test(entry.path)
        ? formatPackagePattern(this.#root, entry.directory ?? "")
        : entry.path;
      return this.#formatFlag(pattern, entry, salts[index] ?? "");
    });
    if (flags.join(" ").length <= MAX_FLAGS_LENGTH) return [...flags, LAST_FLAG];
    // One salt for all packages is equally safe, but recompiles all of them after each edit.
    const sharedSalt = computeSalt(salts);
    const sharedFlags = packages.map((entry) =>
      this.#formatFlag(`${entry.path.split("/", 3).join("/")}/...`, entry, sharedSalt),
    );
    return [...new Set(sharedFlags), LAST_FLAG];
  }

  /** Only the last matching `-gcflags` applies to a package, so this repeats the user's. `-env` does not affect the output. */
  #formatFlag(pattern: string, entry: Package, salt: string): string {
    const userFlags = this.#rules.findLast(({ matches }) => matches(entry))?.flags;
    return `-gcflags=${pattern}=${userFlags ? `${userFlags} ` : ""}-env=SALT=${salt}`;
  }
}

function computeSalt(parts: string[]): string {
  return computeDigest(parts.join()).slice(0, SALT_LENGTH);
}
