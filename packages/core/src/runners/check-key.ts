/** Identifies one check in one project. The name of its runner's cache directory is a hash of the key. */
export function getCheckKey(check: string, root: string): string {
  return `${check}\0${root}`;
}
