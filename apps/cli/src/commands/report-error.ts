import { getErrorMessage } from "@afteredit/core";
import { CommanderError } from "commander";
import { escapeCiCommands } from "../formats/escape-ci-commands.ts";

const USAGE_ERROR_EXIT_CODE = 2;
const UNVERIFIED_EXIT_CODE = 3;

/** Prints the `error` that a command threw and sets the exit code: never 1, which means that a check failed. */
export function reportCommandError(error: unknown): void {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : USAGE_ERROR_EXIT_CODE;
  else {
    process.stderr.write(escapeCiCommands(`afteredit: ${getErrorMessage(error)}\n`));
    process.exitCode =
      error instanceof Error && error.name === "UserError" ? USAGE_ERROR_EXIT_CODE : UNVERIFIED_EXIT_CODE;
  }
}
