import { basename, dirname } from "node:path";
import { ABSENT, collectReachable, listAncestorDirectories } from "@afteredit/plugin";
import type { FileDigestCache } from "../file-digest-cache.ts";
import { readProjectPaths } from "../invocation/scope.ts";
import { NON_CSHARP_SOURCE, scanNonCSharp } from "../source/scan-non-csharp.ts";
import { scanCSharp, type SourceScan } from "../source/scan-csharp.ts";
import { PROJECT_FILE, walkFiles } from "../walk-files.ts";
import { describeProject, parseProject, type ProjectFile, type WorktreeIndex } from "./project-file.ts";

const IMPORT = /\.(props|targets|projitems|proj)$/;
const STRING = /(?<=")[^"\n]{1,200}(?=")/g;
const SETTINGS_FILE =
  /^(global\.json|nuget\.config|Directory\.Build\.rsp|\.editorconfig)$|\.(globalconfig|runsettings|ruleset)$/i;

/**
 * The projects of the work tree. They are found by their project files, because a .sln or .slnx does not affect
 * how a project builds.
 */
export class Solution {
  projects = new Map<string, ProjectFile>();
  /** The imports and settings files that may affect the build of any project. */
  sharedFiles: string[] = [];
  /** Every test class found since this runner started, including deleted ones. */
  readonly knownTestClasses = new Set<string>();
  readonly scanSource: (file: string) => SourceScan;
  /** Returns the string literals of a C# file, which may be path fragments. */
  readonly readStrings: (file: string) => string[];
  readonly worktreeRoot: string;
  readonly #digestCache: FileDigestCache;
  readonly #readElements: WorktreeIndex["readElements"];
  /** By file: the scan of its current content and of its previous content. */
  readonly #versions = new Map<string, [SourceScan, SourceScan?]>();
  readonly #entryFiles: string[];
  #projectPathsInScope = new Set<string>();
  #layoutKey = "";

  /** `entryFiles` are the projects and solutions that the project's command tests. Empty means all. */
  constructor(worktreeRoot: string, digestCache: FileDigestCache, entryFiles: string[] = []) {
    this.#entryFiles = entryFiles;
    this.worktreeRoot = worktreeRoot;
    this.#digestCache = digestCache;
    this.#readElements = digestCache.createCachedReader(parseProject);
    const [readCSharp, readNonCSharp] = [
      digestCache.createCachedReader(scanCSharp),
      digestCache.createCachedReader(scanNonCSharp),
    ];
    this.scanSource = (file) => {
      const source = (NON_CSHARP_SOURCE.test(file) ? readNonCSharp : readCSharp)(file);
      const [last] = this.#versions.get(file) ?? [];
      if (source !== last) this.#versions.set(file, [source, last]);
      return source;
    };
    this.readStrings = digestCache.createCachedReader((text) => [...new Set(text.match(STRING))]);
  }

  /** Returns the scan of `file` before its last change, if this process read that version. */
  getPreviousSource(file: string): SourceScan | undefined {
    this.scanSource(file);
    return this.#versions.get(file)?.[1];
  }

  refresh(): void {
    this.#digestCache.invalidate();
    this.#projectPathsInScope = new Set(this.#entryFiles.flatMap(readProjectPaths));
    const files = [...walkFiles(this.worktreeRoot)];
    const projects = files.filter((file) => PROJECT_FILE.test(file));
    const imports = files.filter((file) => IMPORT.test(file));
    const computeLayoutKey = (): string =>
      this.#digestCache.getCombinedDigest([...projects, ...this.sharedFiles]) + files.join("\0");
    if (computeLayoutKey() === this.#layoutKey) return;

    const filesByDirectory = new Map(projects.map((project) => [dirname(project), [] as string[]]));
    for (const file of files)
      for (const ancestor of listAncestorDirectories(dirname(file), this.worktreeRoot))
        filesByDirectory.get(ancestor)?.push(file);
    const listFiles = (directory: string): string[] => filesByDirectory.get(directory) ?? [];
    const tree = { files, projects, imports, listFiles, readElements: this.#readElements };
    this.projects = new Map(projects.map((path) => [path, describeProject(path, tree)]));
    // An import may be in a directory that `walkFiles` skips.
    const imported = [...this.projects.values()].flatMap(({ definitionFiles }) => definitionFiles.slice(1));
    this.sharedFiles = [
      ...new Set([...imports, ...imported, ...files.filter((file) => SETTINGS_FILE.test(basename(file)))]),
    ];
    this.#layoutKey = computeLayoutKey();
  }

  /** Whether the project's command runs the tests of `project`, if it has any. */
  isInScope({ path }: ProjectFile): boolean {
    return this.#entryFiles.length === 0 || this.#projectPathsInScope.has(path);
  }

  /** Returns `project` and the projects that it references transitively. */
  getReferenceClosure(project: ProjectFile): ProjectFile[] {
    const getReferencedProjects = ({ references }: ProjectFile): ProjectFile[] =>
      references.map((path) => this.projects.get(path) ?? project);
    return [...collectReachable([project], getReferencedProjects)];
  }

  /** Returns the projects that `file` affects directly. `file` may have been deleted. */
  findOwningProjects(file: string): ProjectFile[] {
    const projects = [...this.projects.values()];
    const isBelow = (inner: string, outer: string): boolean =>
      listAncestorDirectories(dirname(inner)).includes(dirname(outer));
    if (this.sharedFiles.includes(file) || IMPORT.test(file) || SETTINGS_FILE.test(basename(file))) {
      const users = projects.filter(
        ({ path, definitionFiles }) =>
          definitionFiles.includes(file) || isBelow(path, file) || isBelow(file, path),
      );
      return users.length > 0 || !file.endsWith(".runsettings") ? users : projects;
    }
    if (this.#digestCache.getDigest(file) === ABSENT) {
      // No file list contains a deleted file, so any project that links outside its directory may have included
      // it.
      const hasLinkedFiles = ({ path, files }: ProjectFile): boolean =>
        files.some((other) => !isBelow(other, path));
      const mayUse = (project: ProjectFile): boolean =>
        PROJECT_FILE.test(file) || (file.endsWith(".cs") && hasLinkedFiles(project));
      return projects.filter(
        (project) => isBelow(file, project.path) || project.matchesItem(file) || mayUse(project),
      );
    }
    if (file.endsWith(".cs")) return projects.filter(({ sources }) => sources.includes(file));
    return projects.filter(({ files, matchesItem }) => files.includes(file) || matchesItem(file));
  }
}
