// Defines all commands. The client handles `hook` itself, so it is registered here only for its help text.
import { resolve } from "node:path";
import { logDiscardedError } from "@afteredit/plugin/debug";
import { resolveRealPath, resolveWorktreeRoot } from "@afteredit/core/paths";
import { HOOK_INSTALLERS } from "@afteredit/hosts/settings";
import { Command, Option } from "commander";
import { scaffoldPlugin } from "../authoring/new-plugin.ts";
import { testPlugin } from "../authoring/test-plugin.ts";
import { enableDebugLog } from "../client/debug-log.ts";
import { VERSION } from "../installation.ts";
import { parsePositiveInteger, parseTime } from "./arguments.ts";
import { runCheckCommand, type CheckOptions, FORMATS } from "./check.ts";
import { runDiffCommand } from "./diff.ts";
import { runDoctorCommand } from "./doctor.ts";
import { addExamples } from "./examples.ts";
import { runExplainCommand } from "./explain.ts";
import { runInitCommand, runUninstallCommand } from "./init.ts";
import { runLogCommand, type LogOptions } from "./log.ts";
import { runAddCommand, runRemoveCommand } from "./plugins.ts";
import { reportCommandError } from "./report-error.ts";
import { runStartCommand, runStatusCommand } from "./server.ts";
import { runStopCommand } from "./stop.ts";
import { runUiCommand } from "./ui.ts";
import { runUndoCommand, type UndoOptions } from "./undo.ts";

const worktreeRoot = resolveWorktreeRoot(process.cwd());
enableDebugLog(worktreeRoot);
const resolveArgumentPath = (file: string): string => resolveRealPath(resolve(file));

const program = new Command("afteredit")
  .description("Formats, lints, builds and tests each edit that a coding agent makes.")
  .version(VERSION)
  .exitOverride();

program
  .command("init")
  .description("detect the project's tools, write afteredit.json, and add the hooks to the agent's settings")
  .option("--host <name>", `one of: ${Object.keys(HOOK_INSTALLERS).join(", ")}`, (host, hosts?: string[]) => [
    ...(hosts ?? []),
    host,
  ])
  .option("-y, --yes", "do not ask")
  .action(({ host, yes = false }: { host?: string[]; yes?: boolean }) =>
    runInitCommand(worktreeRoot, host, yes),
  );
program
  .command("uninstall")
  .description("remove the hooks that init added from the agent's settings")
  .action(() => runUninstallCommand(worktreeRoot));
program
  .command("add <name...>")
  .description("enable a stack, a plugin, an installed npm package or a ./path")
  .action((names: string[]) => runAddCommand(worktreeRoot, names));
program
  .command("remove <name...>")
  .description("disable a stack or a plugin")
  .action((names: string[]) => runRemoveCommand(worktreeRoot, names));
program
  .command("doctor")
  .description("diagnose the config, the tools and each agent's hooks, and suggest fixes")
  .option("--json", "print JSON")
  .action(({ json: isJsonOutput = false }: { json?: boolean }) =>
    runDoctorCommand(worktreeRoot, isJsonOutput),
  );
program
  .command("check [file...]")
  .description("check files or directories; by default, all uncommitted changes")
  .option("--since <ref>", "also what was committed since the merge base with this ref")
  .option("--write", "rewrite unformatted files instead of failing")
  .option("--allow-unverified", "exit 0 when the verdict is unverified")
  .option("--fail-on-old", "also exit 1 for pre-existing errors")
  .option("--json", "print the report as JSON")
  .addOption(
    new Option("--format <name>", "how to print the report").choices(Object.keys(FORMATS)).conflicts("json"),
  )
  .action((files: string[], options: CheckOptions) =>
    runCheckCommand(worktreeRoot, files.map(resolveArgumentPath), options),
  );
program
  .command("explain <file>")
  .description("show which checks own a file, which targets they would run, and why")
  .option("--json", "print JSON")
  .action((file: string, { json: isJsonOutput = false }: { json?: boolean }) =>
    runExplainCommand(worktreeRoot, resolveArgumentPath(file), isJsonOutput),
  );
program
  .command("log")
  .description("list the agent's steps, verdicts, denials and undos; with a step, show its full report")
  .argument("[step]", "a step's number", parsePositiveInteger)
  .option("--file <path>", "only this file, directory or glob; may be repeated", (file, files?: string[]) => [
    ...(files ?? []),
    file,
  ])
  .option("--since <time>", "such as 30m, 2h, 7d, 2025-03-01 or 2025-03-01T14:30", (text) =>
    parseTime(text, "start"),
  )
  .option("--until <time>", "same format as --since", (text) => parseTime(text, "end"))
  .option("--agent <name>", "a host name, or a prefix of a session or subagent id")
  .option(
    "-n, --limit <count>",
    "only the latest entries (default: 50, and all with --json)",
    parsePositiveInteger,
  )
  .option("--all-trees", "also the other work trees that share the log")
  .option("--verify", "check the audit log's hash chain, and exit 1 if it is broken")
  .option("--json", "print JSON")
  .action((step: number | undefined, options: LogOptions) => runLogCommand(worktreeRoot, step, options));
program
  .command("diff")
  .description("show what a step changed")
  .argument("[step]", "its number in the log (default: the last)", parsePositiveInteger)
  .option("--json", "print JSON")
  .action((step: number | undefined, { json: isJsonOutput = false }: { json?: boolean }) =>
    runDiffCommand(worktreeRoot, step, isJsonOutput),
  );
program
  .command("undo")
  .description("revert a step and all later steps, or exit 1 without changing any file")
  .argument("[step]", "its number in the log (default: the last)", parsePositiveInteger)
  .option("--partial", "restore the files that can be restored, and leave the others")
  .option("--include-interrupted", "also revert what changed during a declined or interrupted tool call")
  .option("--json", "print JSON")
  .action((step: number | undefined, options: UndoOptions) => runUndoCommand(worktreeRoot, step, options));
program
  .command("ui")
  .description("serve a live page with the timeline, previews and hooks, and print its URL")
  .option("--no-open", "do not open it in the browser")
  .action(({ open }: { open: boolean }) => runUiCommand(worktreeRoot, open));
program
  .command("status")
  .description("show the server, its workers and the open failures")
  .option("--json", "print JSON")
  .action(({ json: isJsonOutput = false }: { json?: boolean }) =>
    runStatusCommand(worktreeRoot, isJsonOutput),
  );
program
  .command("start")
  .description("start the server, so that check keeps its tools warm; hooks do this automatically")
  .action(() => runStartCommand(worktreeRoot));
program
  .command("stop")
  .description("stop the server and its workers")
  .action(() => runStopCommand(worktreeRoot));
program.command("hook").description("what the agent calls: a payload on stdin, the reply on stdout");

const pluginCommand = program.command("plugin").description("write a plugin");
pluginCommand
  .command("new <name>")
  .description("scaffold a plugin and its sample in a new directory")
  .action((name: string) => scaffoldPlugin(worktreeRoot, name));
pluginCommand
  .command("test [directory]")
  .description("run the conformance suite on the plugin in this directory")
  .option("--seed <number>", "determines the order of the sample's edits", Number, 1)
  .action((directory: string | undefined, { seed }: { seed: number }) =>
    testPlugin(resolveArgumentPath(directory ?? "."), seed),
  );

addExamples(program);

// A reader such as `head` may close the pipe early.
process.stdout.on("error", logDiscardedError);
program.parseAsync().catch(reportCommandError);
