export const isProjectTarget = (target: string): boolean => /\.(cs|fs|vb)proj$/.test(target);

/**
 * Returns a VSTest filter for the methods of `classes`. `~` means "contains", so results must be assigned to
 * classes afterwards.
 */
export function createClassFilter(classes: string[]): string {
  return classes.map((name) => `FullyQualifiedName~${name}.`).join("|");
}

/** Matches the tests that both filters match. An empty filter matches all tests. */
export function combineFilters(first: string, second = ""): string {
  return first && second ? `(${first})&(${second})` : first || second;
}
