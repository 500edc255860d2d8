import { basename, dirname, join, sep } from "node:path";
import type { Change, Selection, Target } from "@afteredit/plugin";
import { isVendored, TestSelector } from "@afteredit/plugin/node";
import { listSharedModules } from "./config-inputs.ts";
import { tryReadFile } from "./read-file.ts";
import { findOrphanedSnapshots } from "./findings/obsolete-snapshots.ts";
import type { Session } from "./session.ts";
import type { Suite } from "./suite.ts";
import type { TypeCheck } from "./ts-jest/type-check.ts";

const MOCKS_SEGMENT = `${sep}__mocks__${sep}`;

/** Selects tests in one jest project. */
export class SuiteSelector {
  readonly #session: Session;
  readonly #suite: Suite;
  readonly #selector: TestSelector;
  #typeChecks: TypeCheck[] = [];
  #sharedFiles: string[] = [];

  constructor(session: Session, suite: Suite) {
    this.#session = session;
    this.#suite = suite;
    this.#selector = new TestSelector(session.project, {
      // Type imports are erased before jest resolves them, so their aliases may exist only in the tsconfig.
      resolve: (specifier, importer) => {
        const found = suite.resolve(specifier, importer);
        return found === undefined ? this.#typeChecks[0]?.resolveAlias(specifier, importer) : found;
      },
    });
  }

  /** Returns the transitive imports of `test` and of the shared files, as of the last `select`. */
  getImports(test: string): Set<string> {
    return this.#selector.graph.findDependencies(
      this.#suite.tests.has(test) ? [test, ...this.#sharedFiles] : [],
    );
  }

  async select(changes: Change[]): Promise<Selection[]> {
    const { config, context } = this.#suite;
    const { tsJest, configFiles } = this.#session;
    const tests = [...this.#suite.tests];
    const changed = changes.map(({ file }) => file);
    this.#typeChecks = tsJest.getTypeChecks(config);
    this.#sharedFiles = [
      ...listSharedModules(config, this.#session),
      ...[...(context?.hasteFS.getAllFiles() ?? []), ...changed].filter((file) =>
        file.includes(MOCKS_SEGMENT),
      ),
    ];
    const selections = await this.#selector.select(
      changes.map((change) => ({ ...change, config: change.config || configFiles.includes(change.file) })),
      { tests, sharedFiles: this.#sharedFiles },
    );
    const orphans = changes.some(({ deleted }) => deleted) ? findOrphanedSnapshots(this.#suite) : [];
    for (const { file, targets } of selections) {
      const snapshot = join(dirname(file), "__snapshots__", `${basename(file)}.snap`);
      if (orphans.some((orphan) => orphan.file === snapshot))
        targets.push({ name: this.#session.project.root, why: "its snapshot file is obsolete" });
    }
    if (this.#typeChecks.length === 0) return selections;

    // Global types affect every test without an import. Such a test does not cover the file's code, hence `guess`.
    const globals = new Set(this.#typeChecks.flatMap((typeCheck) => [...typeCheck.getGlobalInputs()]));
    const allTestTargets = tests
      .filter((name) => this.#selector.belongsToProject(name))
      .map((name): Target => ({ name, why: "ts-jest checks it against these global types", guess: true }));
    return selections.map(({ file, targets, skipped }) =>
      !this.#suite.tests.has(file) && (globals.has(file) || mayDeclareGlobals(file))
        ? { file, targets: [...targets, ...allTestTargets] }
        : { file, targets, skipped },
    );
  }
}

function mayDeclareGlobals(file: string): boolean {
  if (!/\.[cm]?tsx?$/.test(file) || isVendored(file)) return false;
  if (/\.d\.[cm]?ts$/.test(file)) return true;
  const text = tryReadFile(file);
  if (text === undefined) return false;
  return /\bdeclare\s+(global\b|module\s*["'])/.test(text) || !/^\s*(import|export)\b/m.test(text);
}
