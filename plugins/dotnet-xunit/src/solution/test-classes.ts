import type { TypeDeclaration } from "../source/scan-csharp.ts";
import type { ProjectFile } from "./project-file.ts";
import type { Solution } from "./solution.ts";

/** Returns the full names of the classes of `project` that declare or inherit tests. */
export function findTestClasses(solution: Solution, project: ProjectFile): Set<string> {
  const listTypes = ({ sources }: ProjectFile): TypeDeclaration[] =>
    sources.flatMap((file) => solution.scanSource(file).types);
  const visibleTypes = solution.getReferenceClosure(project).flatMap(listTypes);
  const isTestAttribute = (name: string): boolean => /(Fact|Theory)(Attribute)?$/.test(name);
  const testAttributes = collectWithSubtypes(visibleTypes, ({ bases }) => bases.some(isTestAttribute));
  const hasTests = ({ attributes }: TypeDeclaration): boolean =>
    attributes.some(
      (name) => isTestAttribute(name) || testAttributes.has(name) || testAttributes.has(`${name}Attribute`),
    );
  const typesWithTests = collectWithSubtypes(visibleTypes, hasTests);
  // Tests may be inherited from a base class in a package.
  const declared = new Set(visibleTypes.map(({ name }) => name));
  const isExternalTestBase = (base: string): boolean =>
    !declared.has(base) && /^(?!I[A-Z]).*(Tests?|Spec)(Base)?$/.test(base);

  const classes = new Set(
    listTypes(project)
      .filter(({ isAbstractOrGeneric }) => !isAbstractOrGeneric)
      .filter(
        (type) =>
          hasTests(type) || type.bases.some((base) => typesWithTests.has(base) || isExternalTestBase(base)),
      )
      .map(({ fullName }) => fullName),
  );
  for (const name of classes) solution.knownTestClasses.add(name);
  return classes;
}

export const OUT_OF_SCOPE = "the project's dotnet test command does not include its test project";

/** Whether `project` has tests that the project's command does not run. */
export function isExcludedTestProject(solution: Solution, project: ProjectFile): boolean {
  return !solution.isInScope(project) && findTestClasses(solution, project).size > 0;
}

/** Returns the names of the `types` that satisfy `predicate`, and of all types derived from them. */
function collectWithSubtypes(
  types: TypeDeclaration[],
  predicate: (type: TypeDeclaration) => boolean,
): Set<string> {
  const names = new Set(types.filter(predicate).map(({ name }) => name));
  for (let size = 0; size < names.size;) {
    size = names.size;
    for (const { name, bases } of types) if (bases.some((base) => names.has(base))) names.add(name);
  }
  return names;
}
