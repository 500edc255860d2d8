/** The root of a work tree and its state directory. */
export interface WorkspacePaths {
  worktreeRoot: string;
  stateDirectory: string;
}
