import { logDiscardedError } from "@afteredit/plugin";

/** Returns the result of `action`, or undefined if it throws. */
export function tryOrUndefined<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch (error) {
    logDiscardedError(error);
    return undefined;
  }
}
