// Analyzes a command line statically. Every branch is assumed to be taken.
import { logDiscardedError } from "@afteredit/plugin";
import {
  type Assignment,
  type Command,
  forEachChild,
  parse,
  type Redirection,
  type SyntaxNode,
} from "unbash";
import type { Environment } from "../../model/hook-event.ts";
import { type Access, type CommandEffects, SECRET_VALUE, UNKNOWN } from "../access.ts";
import { findAbsentPath } from "./absence-tests.ts";
import { exposeLoadedFiles, inspectVariableUse, loadSubstitutedFiles } from "./env-loading.ts";
import { getHandler } from "./handlers.ts";
import { dropSources, limitExposure, type Output, unknownOutput } from "./output.ts";
import { type CommandAnalysis, Shell } from "./shell.ts";
import { type Expansion, expandWord, expandParts, expandWordAsText } from "./expand-words.ts";

export interface AnalysisContext extends Pick<CommandAnalysis, "vendored"> {
  /** Whether `file` must be kept when a long file list is truncated. */
  isRelevant: (file: string) => boolean;
  cwd: string;
  env: Environment;
}

const MAX_STEPS = 5000;
const ANALYSIS_TIMEOUT_MS = 10_000;

/** Returns the reads, writes and searches that `command` would perform. */
export function listCommandAccesses(command: string, context: AnalysisContext): Access[] {
  return analyzeCommand(command, context).accesses;
}

export function analyzeCommand(
  command: string,
  { cwd, env, ...rest }: AnalysisContext,
): CommandEffects & { accesses: Access[] } {
  const analysis: CommandAnalysis = {
    ...rest,
    accesses: [],
    gitPatches: [],
    gitDeletions: [],
    gitSelections: [],
    deletedDirectories: [],
    unusedLoads: [],
    absentFiles: [],
    incidentalPaths: new Set(),
    remainingSteps: MAX_STEPS,
    deadline: performance.now() + ANALYSIS_TIMEOUT_MS,
  };
  const shell = new Shell(analysis, cwd, Object.entries(env));
  try {
    runScript(command, shell);
  } catch (error) {
    logDiscardedError(error);
    // The command exceeds the analysis limits, so each of its words is treated as a possible file.
    shell.fork(cwd).recordAccesses("pass", [...new Set(command.split(/[\s"'`;|&<>()=]+/))]);
  }
  return analysis;
}

function runScript(text: string, shell: Shell): Output {
  return visitNode(parse(text), shell);
}

function runCommand(words: string[], shell: Shell, input?: Output): Output {
  const [program, ...args] = words;
  if (program === undefined) return unknownOutput;
  shell.countStep();
  const name = program.replace(/^.*[\\/]|\.(exe|cmd)$/g, "").toLowerCase();
  const secretOutput = inspectVariableUse({ name, args, shell });
  const output = getHandler(name)({ name, args, input, shell, runCommand, runScript });
  // A handler that returns its input, as for `tee`, may also have written it elsewhere.
  return secretOutput ?? (output === input ? dropSources(output) : output) ?? unknownOutput;
}

function visitNode(node: SyntaxNode, shell: Shell, piped?: Output): Output {
  // Any command of a compound command may read the input.
  const input = node.type === "Command" ? piped : dropSources(piped);
  switch (node.type) {
    case "Command":
      return visitCommand(node, shell, input);
    case "Pipeline": {
      const getCommandShell = (): Shell => (node.commands.length > 1 ? shell.fork() : shell);
      return (
        node.commands.reduce((piped, command) => visitNode(command, getCommandShell(), piped), input) ??
        unknownOutput
      );
    }
    case "Subshell":
      return visitNode(node.body, shell.fork(), input);
    case "Redirected":
      return redirectOutput(
        node.redirects,
        visitNode(node.command, shell, applyRedirects(node.redirects, shell) ?? input),
      );
    case "For": {
      const values = node.wordlist?.flatMap((word) => expandWord(word, createExpansion(shell))) ?? [];
      for (const value of values.length > 0 ? values : [UNKNOWN]) {
        shell.countStep();
        shell.variables.set(node.name.value, value);
        visitNode(node.body, shell);
      }
      return unknownOutput;
    }
    case "CommandExpansion":
    case "ProcessSubstitution":
      return node.script ? visitNode(node.script, shell.fork()) : unknownOutput;
    default: {
      const outputs: Output[] = [];
      const { absentFiles } = shell.analysis;
      forEachChild(node, (child) => {
        const absentPath =
          node.type === "AndOr" || node.type === "If" ? findAbsentPath(node, child) : undefined;
        if (absentPath !== undefined) absentFiles.push(shell.resolvePath(absentPath));
        outputs.push(visitNode(child, shell, input));
        if (absentPath !== undefined) absentFiles.pop();
      });
      if (outputs[0] && outputs.length === 1 && /^(Script|Statement)$/.test(node.type)) return outputs[0];
      return () => outputs.map((output) => output()).join("\n");
    }
  }
}

function visitCommand({ name, prefix, args, redirects }: Command, shell: Shell, piped?: Output): Output {
  const setsVariables = name?.value === "export" || name?.value === "env";
  const words = [...(name ? [name] : []), ...args].flatMap((arg) => {
    if (arg.type !== "Word") return applyAssignment(arg, shell);
    const mayLoadFile = setsVariables && /^\$\([^()]*\)$/.test(arg.text);
    return expandWord(
      arg,
      mayLoadFile ? createLoadingExpansion(shell, arg.text.includes("#")) : createExpansion(shell),
    );
  });
  const input = applyRedirects(redirects, shell) ?? piped;
  for (const item of prefix) if (item.type === "Assignment") applyAssignment(item, shell);
  return redirectOutput(redirects, runCommand(words, shell, input));
}

/** Returns the word that stands for the assignment among the arguments of a command such as `export`. */
function applyAssignment({ name, value }: Assignment, shell: Shell): string {
  const expansion = createExpansion(shell);
  const items =
    value.type === "Word"
      ? [expandWordAsText(value, expansion)]
      : value.elements.flatMap((word) => expandWord(word, expansion));
  shell.variables.set(name, items.join("\n"));
  return `${name}=`;
}

function redirectOutput(redirects: readonly Redirection[], output: Output): Output {
  const targets = redirects.flatMap((item) => {
    if (item.type !== "Redirect" || item.operator === "<") return [];
    return item.descriptor?.type === "FileDescriptor" && item.descriptor.value === 2
      ? []
      : [item.target?.value];
  });
  if (targets.length === 0) return output;
  if (targets.every((target) => target === "/dev/null")) limitExposure("none", [], output);
  return () => output();
}

/** Records the accesses of `redirects`, and returns the command's input if stdin is redirected. */
function applyRedirects(redirects: readonly Redirection[], shell: Shell): Output | undefined {
  const expansion = createExpansion(shell);
  let input: Output | undefined;
  for (const item of redirects) {
    if (item.type === "Redirect") {
      const files = item.target ? expandWord(item.target, expansion) : [];
      if (item.operator.endsWith("&") && /^(\d+|-)$/.test(files.join())) continue;
      if (item.operator === "<") input = runCommand(["cat", "--", ...files], shell);
      else shell.recordAccesses("write", files);
    } else if (item.type === "HereDoc") {
      const text = item.body.parts ? expandParts(item.body.parts, expansion) : item.body.text;
      input = () => text;
    } else {
      const text = item.target ? expandWordAsText(item.target, expansion) : "";
      input = () => text;
    }
    if (item.type !== "Redirect" && input?.().includes(SECRET_VALUE)) exposeLoadedFiles(shell);
  }
  return input;
}

function createExpansion(shell: Shell): Expansion {
  return { shell, substitute: (script) => visitNode(script, shell.fork()) };
}

function createLoadingExpansion(shell: Shell, skipsComments: boolean): Expansion {
  const substitute: Expansion["substitute"] = (script) => {
    const output = visitNode(script, shell.fork());
    return loadSubstitutedFiles(shell, output, skipsComments) ? () => "LOADED_VARIABLES=" : output;
  };
  return { shell, substitute };
}
