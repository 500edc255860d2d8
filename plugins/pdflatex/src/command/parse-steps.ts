// Translates the `latexmk` and engine steps of a Makefile or justfile into latexmk arguments.
import { resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { CommandStep } from "@afteredit/plugin";
import { type Engine, ENGINES, LATEXMK_ENGINE_FLAGS } from "../source/engines.ts";

export interface DeclaredCommand {
  program: "latexmk" | Engine;
  executable: string;
  directory: string;
  /** The latexmk options that affect the PDF or its path. */
  args: string[];
  /** Absolute paths. Empty if latexmk builds its `@default_files`. */
  documents: string[];
}

/** Programs that run between engine passes. latexmk schedules them itself. */
const AUXILIARY_PROGRAMS = ["bibtex", "biber", "makeindex", "makeglossaries"];
export const PROGRAMS = ["latexmk", ...ENGINES, ...AUXILIARY_PROGRAMS];

// The patterns match an option without its leading dashes.
const REPORTING_OPTION =
  /^(interaction=.+|synctex=.+|(no-)?file-line-error(-style)?|halt-on-error|recorder|draftmode|output-format=pdf)$/;
const ENGINE_OPTION =
  /^((no-)?shell-escape|shell-restricted|(enable|disable)-write18|8bit|etex|(jobname|output-directory|aux-directory)=.+)$/;
const LATEXMK_REPORTING_OPTION =
  /^(quiet|silent|verbose|diagnostics|(time|rules|deps|dependents|rc-report|dir-report|logfilewarnings|pvc?|new-viewer|g)-?|gg|gt|view=.+|M|MP|deps-out=.+)$/;
const LATEXMK_OPTION =
  /^(pdf(dvi|ps|lua|xe)?|(pdf|(pdf)?(lua|xe))latex(=.+)?|latex=.+|(dvi|ps|cd|f|bibtex|use-make|emulate-aux-dir)-?|bibtex-cond1?|nobibtex|norc|Werror|output-format=pdf|usepretex(=.+)?|(outdir|out2dir|auxdir|latexoption|pretex)=.+)$/;
const ENGINE_OPTION_WITH_VALUE =
  /^(interaction|synctex|jobname|output-directory|output-format|aux-directory)$/;
const QUIET_OPTION = /^--?(q|quiet|terse)$/;

/** Throws an `Error` that names the first argument or step that cannot be reproduced. */
export function parseSteps(steps: CommandStep[]): DeclaredCommand[] {
  const isAuxiliary = ({ program }: CommandStep): boolean => AUXILIARY_PROGRAMS.includes(program);
  const auxiliaryArgs = [...new Set(steps.filter(isAuxiliary).flatMap(parseAuxiliaryStep))];
  const commands = steps.filter((step) => !isAuxiliary(step)).flatMap(parseBuildStep);
  if (commands.length === 0 && steps.some(isAuxiliary))
    throw new Error(`"${steps.find(isAuxiliary)?.program}" runs without latexmk or a supported engine.`);
  if (auxiliaryArgs.length > 1) throw new Error("makeindex runs with more than one set of options.");
  for (const command of commands) command.args.push(...auxiliaryArgs.flatMap((code) => ["-e", code]));

  const commandsByDocument = new Map<string, DeclaredCommand>();
  for (const command of commands) {
    for (const key of command.documents.length > 0 ? command.documents : [command.directory]) {
      const previous = commandsByDocument.get(key) ?? command;
      if (!isDeepStrictEqual({ ...previous, documents: [] }, { ...command, documents: [] }))
        throw new Error(`${key} is built more than once, with different arguments.`);
      commandsByDocument.set(key, previous);
    }
  }
  return [...new Set(commandsByDocument.values())];
}

/** Returns no command for `latexmk -c` and `latexmk -C`, which only delete generated files. */
function parseBuildStep(step: CommandStep): DeclaredCommand[] {
  const { directory, executable } = step;
  const engine = ENGINES.find((name) => name === step.program);
  if (engine && executable !== engine) throw createArgumentError(step, executable);
  const args = engine ? ["-norc", LATEXMK_ENGINE_FLAGS[engine]] : [];
  const documents: string[] = [];
  const remaining = [...step.args];
  const shiftValue = (option: string): string => {
    const value = remaining.shift();
    if (value === undefined) throw new Error(`${step.program} option "${option}" has no value.`);
    return value;
  };
  for (let argument; (argument = remaining.shift()) !== undefined;) {
    if (!argument.startsWith("-")) {
      // An engine treats these as TeX code or a format name, as it does any word after the document.
      if (/^&|\\/.test(argument) || (engine && remaining.length > 0))
        throw createArgumentError(step, argument);
      documents.push(resolve(directory, argument.replace(/(\.tex)?$/, ".tex")));
      continue;
    }
    let option = argument.replace(/^--?/, "");
    if (engine && ENGINE_OPTION_WITH_VALUE.test(option)) option += `=${shiftValue(argument)}`;
    if (ENGINE_OPTION.test(option) || (!engine && LATEXMK_OPTION.test(option))) args.push(`-${option}`);
    else if (REPORTING_OPTION.test(option) || (!engine && LATEXMK_REPORTING_OPTION.test(option))) continue;
    else if (!engine && /^[er]$/.test(option)) args.push(`-${option}`, shiftValue(argument));
    else if (!engine && /^(c|C|CA)$/.test(option)) return [];
    else throw createArgumentError(step, argument);
  }
  if (engine && documents.length === 0) throw new Error(`${engine} has no document argument.`);
  return [
    { program: engine ?? "latexmk", executable: engine ? "latexmk" : executable, directory, args, documents },
  ];
}

/** Returns the latexmk initialization code that gives the program the options of `step`. */
function parseAuxiliaryStep(step: CommandStep): string[] {
  const args = step.args.filter((argument) => !QUIET_OPTION.test(argument));
  const indexOptions: string[] = [];
  const isNomenclature = args.some((argument) => argument.endsWith(".nlo"));
  for (const [index, argument] of args.entries()) {
    if (!argument.startsWith("-")) continue;
    const value = args[index + 1] ?? "";
    const isDefault = isNomenclature
      ? (argument === "-s" && /^nomencl(\.ist)?$/.test(value)) ||
        (argument === "-o" && value.endsWith(".nls"))
      : argument === "-o" && value.endsWith(".ind");
    if (step.program !== "makeindex") throw createArgumentError(step, argument);
    if (isDefault || argument === "-t") continue;
    if (!isNomenclature && argument === "-s" && /^[\w./-]+$/.test(value)) indexOptions.push(argument, value);
    else if (!isNomenclature && /^-[cglrLT]$/.test(argument)) indexOptions.push(argument);
    else throw createArgumentError(step, argument);
  }
  return indexOptions.length > 0 ? [`$makeindex = 'makeindex ${indexOptions.join(" ")} %O -o %D %S'`] : [];
}

function createArgumentError({ program }: CommandStep, argument: string): Error {
  return new Error(`${program} argument "${argument}" is not supported.`);
}
