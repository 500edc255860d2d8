import type { Command } from "commander";

/** Pairs of arguments and description, keyed by the subcommand path. */
const EXAMPLES: Record<string, [string, string][]> = {
  "": [
    ["init", "set up this project"],
    ["doctor", "verify that the hooks work"],
    ["log", "show what the agent did"],
    ["help check", "a command's options and examples"],
  ],
  init: [
    ["init", "for Claude Code; asks before it writes"],
    ["init --host codex --host gemini --yes", "for others, without asking"],
  ],
  uninstall: [["uninstall", "afteredit.json and the history stay"]],
  add: [
    ["add python", "the stack's tools that the project uses"],
    ["add eslint ./tools/sql.mjs", "an official plugin and one of your own"],
  ],
  remove: [["remove jest", "stop running jest after edits"]],
  doctor: [["doctor", "exits 0 only if it finds no problem"]],
  check: [
    ["check", "all uncommitted changes"],
    ["check src/cart.ts --write", "one file, formatting it if necessary"],
    ["check --since main --format junit", "a whole branch, in CI"],
  ],
  explain: [["explain src/cart.ts", "which tests an edit of it would run"]],
  log: [
    ["log --since 2h --file src", "recent steps that changed src/"],
    ["log 12", "step 12 and the agent's feedback"],
    ["log --verify", "verify that the audit log is unaltered"],
  ],
  diff: [
    ["diff", "the last step"],
    ["diff 12 > step.patch", "step 12, as a patch"],
  ],
  undo: [
    ["undo", "the last step"],
    ["undo 12", "step 12 and all later ones"],
  ],
  ui: [
    ["ui", "open the page in the browser"],
    ["ui --no-open", "only print its URL"],
  ],
  status: [["status", "what is running, and what is still failing"]],
  start: [["start", "keep the tools warm for the next check"]],
  stop: [["stop", "free the memory; the next hook starts it again"]],
  hook: [["hook < payload.json", "replay a payload that an agent sent"]],
  plugin: [
    ["plugin new shellcheck", "scaffold a plugin"],
    ["plugin test shellcheck", "test it with the real tool"],
  ],
  "plugin new": [["plugin new shellcheck", "creates the directory shellcheck/"]],
  "plugin test": [["plugin test shellcheck --seed 7", "with its edits in a different order"]],
};

/** Adds examples to the help of `command` and its subcommands. Call it after all subcommands are registered. */
export function addExamples(command: Command, path = ""): void {
  const examples = EXAMPLES[path] ?? [];
  const width = Math.max(...examples.map(([args]) => args.length));
  const lines = examples.map(([args, description]) => `  afteredit ${args.padEnd(width)}  # ${description}`);
  if (lines.length > 0)
    command.addHelpText("after", `\nExample${lines.length > 1 ? "s" : ""}:\n${lines.join("\n")}`);
  for (const subcommand of command.commands) addExamples(subcommand, `${path} ${subcommand.name()}`.trim());
}
