import { envLoadingCommands } from "./env-loading.ts";
import { fileCommands, passArguments } from "./file-commands.ts";
import { handleFind } from "./find-command.ts";
import { handleGit } from "./git-command.ts";
import { interpreters } from "./interpreters.ts";
import { keyCommands } from "./key-commands.ts";
import { patchCommands } from "./patch-command.ts";
import { searchCommands } from "./search-commands.ts";
import type { Handler } from "./shell.ts";
import { builtins, wrappers } from "./wrappers.ts";

const HANDLERS = new Map<string, Handler>([
  ...builtins,
  ...wrappers,
  ...envLoadingCommands,
  ...fileCommands,
  ...keyCommands,
  ...patchCommands,
  ...searchCommands,
  ...interpreters,
  ["find", handleFind],
  ["git", handleGit],
]);

export function getHandler(name: string): Handler {
  // Strips a version suffix, as in `python3.12` or `afteredit@1.2.0`.
  return HANDLERS.get(name) ?? HANDLERS.get(name.replace(/@.*|[\d.]+$/, "")) ?? passArguments;
}
