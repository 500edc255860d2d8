import { type Scope, type Step, UnsupportedSyntaxError } from "./model.ts";
import { createStep, getProgramName, resolveOrFailClosed } from "./steps.ts";
import { ENVIRONMENT_WRAPPERS } from "./wrappers/environment.ts";
import { NODE_WRAPPERS } from "./wrappers/node.ts";
import { PACKAGE_MANAGER_WRAPPERS } from "./wrappers/package-managers.ts";
import { PYTHON_WRAPPERS } from "./wrappers/python.ts";
import { TASK_RUNNER_WRAPPERS } from "./wrappers/task-runners.ts";

const MAX_WRAPPER_COUNT = 16;

const WRAPPERS = new Map(
  Object.entries({
    ...ENVIRONMENT_WRAPPERS,
    ...NODE_WRAPPERS,
    ...PACKAGE_MANAGER_WRAPPERS,
    ...PYTHON_WRAPPERS,
    ...TASK_RUNNER_WRAPPERS,
  }),
);

/** Returns the steps of one simple command: the program behind its wrappers, or the steps of the script that it calls. */
export function resolveWords(words: string[], scope: Scope): Step[] {
  return resolveOrFailClosed(words, scope, () => {
    const wrappers: string[][] = [];
    let inner = { words, scope };
    while (wrappers.length <= MAX_WRAPPER_COUNT) {
      const [executable, ...args] = inner.words;
      if (executable === undefined) throw new UnsupportedSyntaxError(`${words[0] ?? ""} starts no command`);
      const program = getProgramName(executable).replace(/^python[\d.]+$/, "python");
      const result = WRAPPERS.get(program)?.(args, inner.scope, program);
      if (Array.isArray(result))
        return result.map((step) => ({ ...step, wrappers: [...wrappers, ...step.wrappers] }));
      if (!result) {
        const { asWritten } = createStep(words, scope);
        return [{ ...createStep(inner.words, inner.scope), wrappers, asWritten }];
      }
      wrappers.push(inner.words.slice(0, inner.words.length - result.words.length));
      inner = result;
    }
    throw new UnsupportedSyntaxError(`more than ${MAX_WRAPPER_COUNT} wrappers`);
  });
}
