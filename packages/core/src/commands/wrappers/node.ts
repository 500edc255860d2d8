// The node executable and npx.
import { resolve } from "node:path";
import { parseEnv } from "node:util";
import { UnsupportedSyntaxError } from "../model.ts";
import { addBinDirectories } from "../sources/package-scripts.ts";
import { addVariables } from "../steps.ts";
import { addFileVariables } from "./environment.ts";
import { createOptionError, parseLeadingOptions, type Wrapper } from "./wrapper.ts";

const FLAG_WITH_VALUE =
  /^(-r|-C|--(require|import|loader|experimental-loader|conditions|env-file(-if-exists)?))$/;
const INSTALLED_EXECUTABLE = /(^|[\\/])node_modules[\\/](\.bin|[^\\/]+[\\/]bin|vitest)[\\/][^\\/]+$/;

/** Understands `node FLAGS node_modules/.bin/TOOL`. The flags move to NODE_OPTIONS. */
const unwrapNode: Wrapper = (args, outerScope, program) => {
  const flags: { flag: string; value?: string }[] = [];
  let index = 0;
  for (; args[index]?.startsWith("-"); index++) {
    const [, flag = "", inlineValue] = /^([^=]*)(?:=(.*))?$/s.exec(args[index] ?? "") ?? [];
    flags.push({ flag, value: inlineValue ?? (FLAG_WITH_VALUE.test(flag) ? args[++index] : undefined) });
  }
  if (!INSTALLED_EXECUTABLE.test(args[index] ?? "")) return undefined;

  const fileVariables: Record<string, string> = {};
  const nodeOptions: string[] = [];
  for (const { flag, value } of flags) {
    if (flag.startsWith("--env-file")) {
      const text = outerScope.files.readText(resolve(outerScope.directory, value ?? ""));
      if (text === undefined && flag === "--env-file")
        throw new UnsupportedSyntaxError(`the env file ${value ?? ""} does not exist`);
      Object.assign(fileVariables, parseEnv(text ?? ""));
    } else if (!process.allowedNodeEnvironmentFlags.has(flag) || /^--(inspect|watch)/.test(flag))
      throw createOptionError(program, flag);
    else if (value === undefined) nodeOptions.push(flag);
    else nodeOptions.push(`${flag}${flag.startsWith("--") ? "=" : " "}${JSON.stringify(value)}`);
  }
  let scope = outerScope;
  if (flags.some(({ flag }) => flag.startsWith("--env-file")))
    scope = addFileVariables(scope, fileVariables, false);
  if (nodeOptions.length > 0)
    scope = addVariables(scope, {
      NODE_OPTIONS: [scope.env.NODE_OPTIONS ?? [], nodeOptions].flat().join(" "),
    });
  return { words: args.slice(index), scope };
};

const unwrapNpx: Wrapper = (args, scope, program) => {
  const { rest } = parseLeadingOptions(program, args, ["yes|y", "no", "no-install", "quiet|q"]);
  return { words: rest, scope: { ...scope, env: addBinDirectories(scope.env, scope.directory) } };
};

export const NODE_WRAPPERS: Record<string, Wrapper> = { node: unwrapNode, npx: unwrapNpx, bunx: unwrapNpx };
