import { basename } from "node:path";
import type { Change, Selection, Target } from "@afteredit/plugin";
import { NON_CSHARP_SOURCE } from "../source/scan-non-csharp.ts";
import { affectsProject, mayReadFile } from "./data-files.ts";
import { NameGraph } from "./name-graph.ts";
import type { ProjectFile } from "./project-file.ts";
import type { Solution } from "./solution.ts";
import { isExcludedTestProject, OUT_OF_SCOPE, findTestClasses } from "./test-classes.ts";

interface TestSuite {
  project: ProjectFile;
  classes: Set<string>;
  graph: NameGraph;
  /** Files that use code without naming it, such as a web host or an assembly scan. */
  reflectiveFiles: string[];
}

const REFLECTION_NAME =
  /^(Get(Exported)?Types|(Defined|Exported)Types|GetExecutingAssembly|Assembly|Activator|ProcessStartInfo|Startup|\w*FromAssembl\w+)$/;

/**
 * A target is the full name of a test class, or a project file. A project target runs its tests, or only its build
 * if it has none.
 */
export function selectTargets(solution: Solution, changes: Change[]): Selection[] {
  const included = [...solution.projects.values()].filter(
    (project) => !isExcludedTestProject(solution, project),
  );
  const closures = included.map((project) => solution.getReferenceClosure(project));
  const suites = new Map<ProjectFile, TestSuite | undefined>();
  const getSuite = (project: ProjectFile): TestSuite | undefined => {
    if (!suites.has(project)) suites.set(project, readSuite(solution, project));
    return suites.get(project);
  };

  return changes.map((change) => {
    const { file, owned, deleted } = change;
    const owners = solution
      .findOwningProjects(file)
      .filter((project) => affectsProject(solution, project, file));
    const dependentProjects = closures.flatMap((closure) =>
      closure.some((project) => owners.includes(project)) ? closure.slice(0, 1) : [],
    );
    if (owned && owners.length > 0 && dependentProjects.length === 0)
      return { file, targets: [], skipped: OUT_OF_SCOPE };
    const affectedSuites = dependentProjects.flatMap((project) => getSuite(project) ?? []);
    const isTraceable = owned && !deleted && owners.length > 0;
    const tracedTargets = affectedSuites.map((suite) =>
      isTraceable ? traceTargets(solution, suite, file) : [],
    );
    const hasNoConfirmedTarget = tracedTargets.every((targets) => targets.every(({ guess }) => guess));
    const selectWholeProject = ({ project }: TestSuite): Target[] => [
      { name: project.path, why: "its project is, or is referenced by, this one", guess: isTraceable },
    ];
    const testTargets = hasNoConfirmedTarget
      ? affectedSuites.map(selectWholeProject)
      : affectedSuites.map((suite, index) =>
          tracedTargets[index]?.length ? tracedTargets[index] : selectCompileTarget(suite),
        );

    const runningSuites = affectedSuites.filter((_, index) => testTargets[index]?.length);
    const builtProjects = new Set(
      runningSuites.flatMap(({ project }) => solution.getReferenceClosure(project)),
    );
    // A test project builds only one framework of each referenced project.
    const isBuilt = (project: ProjectFile): boolean =>
      builtProjects.has(project) && !(project.hasSeveralFrameworks && owners.includes(project));
    const buildTargets = dependentProjects
      .filter((project) => !isBuilt(project) && !getSuite(project))
      .filter((project) => owners.includes(project) || !project.isWindowsOnly || process.platform === "win32")
      .map(({ path }) => ({ name: path, why: "it has to compile", guess: true }));
    const readerTargets = (owned && owners.length > 0 ? [] : included)
      .filter((project) => !dependentProjects.includes(project) && mayReadFile(solution, project, file))
      .map(({ path }) => ({ name: path, why: "its tests may read it", guess: true }));
    return {
      file,
      targets: [
        ...testTargets.flat(),
        ...buildTargets,
        ...readerTargets,
        ...selectRemovedClasses(solution, change, getSuite),
      ],
    };
  });
}

/** Selects one class so that the project is compiled: it may use a declaration that the change removed. */
function selectCompileTarget({ classes }: TestSuite): Target[] {
  return [...classes].slice(0, 1).map((name) => ({ name, why: "its project has to compile", guess: true }));
}

/** Selects the test classes that the change removed from `file`, so that the run reports their removal. */
function selectRemovedClasses(
  solution: Solution,
  { file, owned }: Change,
  getSuite: (project: ProjectFile) => TestSuite | undefined,
): Target[] {
  const previousTypes = owned ? (solution.getPreviousSource(file)?.types ?? []) : [];
  return previousTypes
    .map(({ fullName }) => fullName)
    .filter((name) => solution.knownTestClasses.has(name))
    .filter(
      (name) => !solution.findOwningProjects(file).some((project) => getSuite(project)?.classes.has(name)),
    )
    .map((name) => ({ name, why: "it declared this class", guess: true }));
}

function readSuite(solution: Solution, project: ProjectFile): TestSuite | undefined {
  const classes = findTestClasses(solution, project);
  if (classes.size === 0) return undefined;
  const files = solution
    .getReferenceClosure(project)
    .flatMap(({ sources, files }) => [...sources, ...files.filter((file) => NON_CSHARP_SOURCE.test(file))]);
  const sources = new Map(files.map((file) => [file, solution.scanSource(file)]));
  const reflectiveFiles = [...sources]
    .filter(
      ([, { hasEntryPoint, referencedNames }]) =>
        hasEntryPoint || [...referencedNames].some((name) => REFLECTION_NAME.test(name)),
    )
    .map(([file]) => file);
  return { project, classes, graph: new NameGraph(sources, classes), reflectiveFiles };
}

function traceTargets(
  solution: Solution,
  { project, classes, graph, reflectiveFiles }: TestSuite,
  file: string,
): Target[] {
  const projectSources = new Set(project.sources);
  const selectWholeProject = (why: string, guess = false): Target[] => [{ name: project.path, why, guess }];
  const listTestClasses = (files: string[]): string[] =>
    files
      .filter((reached) => projectSources.has(reached))
      .flatMap((reached) => solution.scanSource(reached).types.map(({ fullName }) => fullName))
      .filter((name) => classes.has(name));

  const previousSource = solution.getPreviousSource(file);
  const reached = graph.findDependents([file, ...(previousSource ? graph.findUsers(previousSource) : [])]);
  const changed = solution.scanSource(file);
  const unbalancedFile = reached.find((other) => !solution.scanSource(other).isBalanced);
  if (changed.isGlobal || previousSource?.isGlobal) return selectWholeProject("it affects its whole project");
  if (unbalancedFile !== undefined)
    return selectWholeProject(`the types in ${basename(unbalancedFile)} cannot be parsed`);

  const why = `it reaches a type that ${basename(file)} declares`;
  const targets = new Map<string, Target>(listTestClasses(reached).map((name) => [name, { name, why }]));
  const isTestFile = listTestClasses([file]).length > 0;
  const globalTypes = solution.getReferenceClosure(project).flatMap((used) => used.globalTypes);
  const globalFile = reached.find((other) => {
    const { isGlobal, types } = solution.scanSource(other);
    return isGlobal || types.some(({ name }) => globalTypes.includes(name));
  });
  if (globalFile !== undefined)
    return selectWholeProject(`${basename(globalFile)} exposes it to a whole project`, targets.size === 0);
  if (targets.size === 0 && reached.some((other) => projectSources.has(other)))
    return selectWholeProject("its helpers use it", true);

  const reflectiveClasses = isTestFile ? [] : listTestClasses(graph.findDependents(reflectiveFiles));
  const stem = basename(file, ".cs");
  const sameNameClasses = [...classes].filter((name) =>
    name.split(/[.+]/).some((part) => part.startsWith(`${stem}Test`)),
  );
  for (const name of [...sameNameClasses, ...reflectiveClasses]) {
    const reason = sameNameClasses.includes(name)
      ? "its name matches"
      : "it starts a program or scans an assembly";
    if (!targets.has(name)) targets.set(name, { name, why: reason, guess: true });
  }
  return [...targets.values()];
}
