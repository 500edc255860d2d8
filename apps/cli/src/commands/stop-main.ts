// Entry point of `afteredit stop` without arguments, which needs neither the core nor the argument parser.
import { logDiscardedError } from "@afteredit/plugin/debug";
import { resolveWorktreeRoot } from "@afteredit/core/paths";
import { runStopCommand } from "./stop.ts";

// A reader such as `head` may close the pipe early.
process.stdout.on("error", logDiscardedError);
runStopCommand(resolveWorktreeRoot(process.cwd())).catch(async (error: unknown) => {
  const { reportCommandError } = await import("./report-error.ts");
  reportCommandError(error);
});
