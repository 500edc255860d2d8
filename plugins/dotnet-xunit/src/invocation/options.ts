import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { type CommandStep, listAncestorDirectories, isFile, readText } from "@afteredit/plugin";
import { type DotnetTestArguments, parseDotnetTestArguments } from "./arguments.ts";
import { resolveEntryFile } from "./entry-file.ts";

/** How the project's own command runs `dotnet test`. */
export interface DotnetTestOptions extends Omit<DotnetTestArguments, "path"> {
  /** The project and solution files that it tests. Empty if no command is declared, and all projects are tested. */
  entryFiles: string[];
}

/** Throws if an argument is not supported, or if `steps` differ in more than their project or solution. */
export function resolveTestOptions(steps: CommandStep[]): DotnetTestOptions {
  const invocations = steps.map(({ args, directory }) => {
    const { path, ...options } = parseDotnetTestArguments(args.slice(1), directory);
    if ((options.filter ?? options.settings) !== undefined && usesTestingPlatform(directory))
      throw new Error("--filter and --settings are not supported with Microsoft.Testing.Platform.");
    return { options, entryFile: resolveEntryFile(path), command: `"dotnet ${args.join(" ")}"` };
  });
  const [first] = invocations;
  if (!first) return { entryFiles: [], properties: [], environment: {} };
  const conflict = invocations.find(({ options }) => !isDeepStrictEqual(options, first.options));
  if (conflict) throw new Error(`${first.command} and ${conflict.command} have different options.`);
  return { ...first.options, entryFiles: [...new Set(invocations.map(({ entryFile }) => entryFile))] };
}

/** The nearest global.json selects the runner of `dotnet test`. */
function usesTestingPlatform(directory: string): boolean {
  const file = listAncestorDirectories(directory)
    .map((ancestor) => join(ancestor, "global.json"))
    .find(isFile);
  return file !== undefined && /"runner"\s*:\s*"Microsoft\.Testing\.Platform"/i.test(readText(file));
}
