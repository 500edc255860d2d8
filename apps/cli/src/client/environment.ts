import type { Environment } from "@afteredit/core";
import { filterToolEnvironment } from "@afteredit/hosts";

// If these variables were inherited, a test that creates its own git repository would modify the user's repository
// and the commit in progress.
const GIT_LOCATION_VARIABLES =
  /^GIT_(DIR|COMMON_DIR|(IMPLICIT_)?WORK_TREE|INDEX_FILE|PREFIX|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES)$/;
// Git also sets these variables for a commit hook. Outside a git hook they are the user's settings and are kept.
const GIT_COMMIT_VARIABLES = /^GIT_(AUTHOR_(NAME|EMAIL|DATE)|EDITOR|CONFIG_PARAMETERS)$/;

/** Returns the environment for the server and the checks. */
export function getCallerEnvironment(host?: string): Environment {
  const isInGitHook = process.env.GIT_INDEX_FILE !== undefined;
  const isSetByGit = (name: string): boolean =>
    GIT_LOCATION_VARIABLES.test(name) || (isInGitHook && GIT_COMMIT_VARIABLES.test(name));
  return Object.fromEntries(
    Object.entries(filterToolEnvironment(process.env, host)).filter(([name]) => !isSetByGit(name)),
  );
}

export function isCi(): boolean {
  return !/^(|0|false)$/i.test(process.env.CI ?? "");
}
