import { existsSync } from "node:fs";
import { join } from "node:path";
import { resolveWorktreeRoot } from "../../system/paths.ts";
import { readFilesText, handleTransfer } from "./file-commands.ts";
import { recordGitEffects } from "./git-effects.ts";
import { parseOptions } from "./options.ts";
import { createFilterOutput, type Output } from "./output.ts";
import { applyPatch } from "./patch-command.ts";
import { recordDirectoryDiff, handleSearch } from "./search-commands.ts";
import type { Invocation } from "./shell.ts";

const VALUE_OPTIONS = "m b B S G n message source grep author format pretty";
const NO_CONTENT_OPTIONS = "stat numstat shortstat name-only name-status quiet no-patch";

export function handleGit(call: Invocation): Output | undefined {
  const globalOptions = parseOptions(call.args, "C c git-dir work-tree", true);
  const shell = globalOptions.getValues("C").reduce((outer, directory) => outer.fork(directory), call.shell);
  const [subcommand = "", ...args] = globalOptions.operands;
  const { operands, getValues, hasOption } = parseOptions(args, `${VALUE_OPTIONS} F L file`);
  // `HEAD:path` is relative to the repository root, and `HEAD:./path` to the working directory.
  const paths = operands
    .map((word) => {
      const [, path] = /^(?!:[!^(])(?::\d|[^:]*):(.+)/.exec(word) ?? [];
      return path === undefined
        ? word
        : /^\.\.?\//.test(path)
          ? path
          : join(resolveWorktreeRoot(shell.cwd), path);
    })
    .filter((word) => !/^:[!^(]/.test(word));

  const patches = recordGitEffects(subcommand, args, shell);
  switch (subcommand) {
    case "rev-parse":
      return hasOption("show-toplevel") ? () => resolveWorktreeRoot(shell.cwd) : undefined;
    case "grep":
      return handleSearch("git", { ...call, args, shell });
    case "log":
    case "whatchanged":
      shell.recordAccesses(
        "read",
        getValues("L").map((range) => range.split(":").at(-1)),
      );
      if (hasOption("p u patch")) shell.recordAccesses("read", paths);
      break;
    case "show":
    case "diff":
    case "blame":
    case "annotate":
    case "cat-file":
    case "archive":
      if (!hasOption(subcommand === "cat-file" ? "e t s" : NO_CONTENT_OPTIONS) || hasOption("p patch"))
        shell.recordAccesses("read", paths);
      if (hasOption("no-index") && !hasOption(NO_CONTENT_OPTIONS)) recordDirectoryDiff(operands, [], shell);
      break;
    case "add":
    case "commit":
    case "stash":
      shell.recordAccesses("pass", [...paths, ...getValues("F file")]);
      break;
    case "rm":
      if (!hasOption("cached dry-run")) shell.recordAccesses("remove", paths);
      break;
    case "mv":
      return handleTransfer({ ...call, args, shell }, "remove");
    case "checkout":
    case "restore": {
      const staysInIndex = (hasOption("staged") || args.includes("-S")) && !hasOption("worktree W");
      // Without `--`, an operand that is not an existing path is a branch.
      const named = args.includes("--") ? args.slice(args.indexOf("--") + 1) : paths;
      const isPath = (word: string): boolean =>
        args.includes("--") || subcommand === "restore" || existsSync(shell.resolvePath(word));
      if (!staysInIndex) shell.recordAccesses("write", named.filter(isPath));
      break;
    }
    case "apply":
    case "am":
      if (!hasOption("check stat cached"))
        applyPatch(`${readFilesText(operands, shell)}\n${call.input?.() ?? ""}`, shell);
  }
  return patches.length > 0 && !hasOption("output") ? createFilterOutput(patches, undefined) : undefined;
}
