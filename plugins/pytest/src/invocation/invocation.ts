// Converts the steps of the project's command into what the runner needs to start pytest in the same way.
import { join } from "node:path";
import type { CommandStep, ProjectPaths, InvocationSupport } from "@afteredit/plugin";
import { parseLauncher } from "@afteredit/plugin/python";
import { parsePytestArguments } from "./arguments.ts";
import { UPDATE_FLAGS } from "./options.ts";

export interface Invocation {
  /** Undefined if the project declares no command. */
  step?: CommandStep;
  directory: string;
  args: string[];
  /** Whether pytest is started with `-m`. */
  isModule: boolean;
  /** The directories to prepend to `sys.path`. */
  importPaths: string[];
}

export const INVOCATION_SUPPORT: InvocationSupport = {
  prefixes: [["pytest"], ["py.test"]],
  validate: (steps, project) => void parseInvocations(steps, project),
  writesFiles: ({ args }) => UPDATE_FLAGS.split(" ").some((flag) => args.includes(flag)),
};

/** Returns one invocation for each step, or `python -m pytest` in `root` if `steps` is empty. */
export function parseInvocations(steps: CommandStep[], { root }: ProjectPaths): Invocation[] {
  if (steps.length === 0) return [{ directory: root, args: [], isModule: true, importPaths: [root] }];
  return steps.map((step) => {
    const { directory, fileFilter, source } = step;
    if (fileFilter) throw new Error(`${source} passes the changed files to pytest, which is not supported.`);
    const { paths, forwarded } = parsePytestArguments(step.args);
    const { isModule } = parseLauncher(step);
    // tox installs a copy of the project before it runs pytest. The sources take the role of that copy.
    const installedPaths = /\btox\b/.test(source) ? [join(root, "src"), root] : [];
    const importPaths = [...(isModule ? [directory] : []), ...installedPaths];
    // Paths come first, where no option of unknown arity can consume them.
    return { step, directory, args: [...paths, ...forwarded], isModule, importPaths };
  });
}
