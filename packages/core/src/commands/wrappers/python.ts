// The Python interpreter, its environment managers, and coverage.py.
import { join } from "node:path";
import { UnsupportedSyntaxError } from "../model.ts";
import { addVariables } from "../steps.ts";
import { loadPortableEnvFile } from "./environment.ts";
import { createOptionError, getOptionValues, parseLeadingOptions, type Wrapper } from "./wrapper.ts";

/** The variable that has the effect of an interpreter flag. */
const FLAG_VARIABLES: Record<string, string> = {
  B: "PYTHONDONTWRITEBYTECODE",
  u: "PYTHONUNBUFFERED",
  s: "PYTHONNOUSERSITE",
  "X dev": "PYTHONDEVMODE",
  "X utf8": "PYTHONUTF8",
  "X faulthandler": "PYTHONFAULTHANDLER",
  "X warn_default_encoding": "PYTHONWARNDEFAULTENCODING",
};
/** Options that only choose what is installed into the project's virtual environment. */
const UV_INSTALL_OPTIONS = [
  ...["frozen", "locked", "no-sync", "offline", "active", "quiet|q", "dev", "all-extras", "all-groups"],
  ...["all-packages", "extra=", "group=", "only-group="],
];
const COVERAGE_OPTIONS = [
  ...["append|a", "branch", "parallel-mode|p", "parallel", "module|m"],
  ...["source=", "include=", "omit=", "rcfile=", "context=", "data-file="],
];

/** Understands `python FLAGS -m MODULE`. The flags move to variables. */
const unwrapPython: Wrapper = (args, outerScope, program) => {
  const moduleIndex = args.findIndex((arg) => /^-[A-Za-z]*m$/.test(arg));
  if (moduleIndex < 0) return undefined;
  const names = ["m|m", "B|B", "u|u", "s|s", "W|W=", "X|X="];
  const { options, rest } = parseLeadingOptions(program, args.slice(0, moduleIndex + 1), names);
  if (rest.length > 0) return undefined;
  let scope = outerScope;
  for (const { name, value } of options) {
    const flag = value === undefined ? name : `${name} ${value}`;
    const variable = FLAG_VARIABLES[flag];
    if (name === "W") {
      const filters = [scope.env.PYTHONWARNINGS, value].filter(Boolean).join(",");
      scope = addVariables(scope, { PYTHONWARNINGS: filters });
    } else if (variable !== undefined) scope = addVariables(scope, { [variable]: "1" });
    else if (name !== "m") throw createOptionError(program, `-${flag}`);
  }
  return { words: args.slice(moduleIndex + 1), scope };
};

const unwrapEnvironmentManager: Wrapper = ([subcommand, ...args], outerScope, program) => {
  if (subcommand !== "run") return undefined;
  const names = program === "uv" ? [...UV_INSTALL_OPTIONS, "env-file="] : [];
  const { options, rest } = parseLeadingOptions(program, args, names);
  let scope = outerScope;
  for (const file of getOptionValues(options, "env-file").reverse())
    scope = loadPortableEnvFile(scope, file, false);
  const readFile = (name: string): string | undefined => scope.files.readText(join(scope.directory, name));
  if (program === "pipenv" && readFile(".env") !== undefined)
    scope = loadPortableEnvFile(scope, ".env", true);
  if (program === "pdm" && readFile("pyproject.toml")?.includes("[tool.pdm.scripts"))
    throw new UnsupportedSyntaxError("[tool.pdm.scripts] in pyproject.toml may change what `pdm run` starts");
  return { words: rest, scope };
};

const unwrapCoverage: Wrapper = ([subcommand, ...args], scope, program) => {
  if (subcommand !== "run") return undefined;
  const { options, rest } = parseLeadingOptions(program, args, COVERAGE_OPTIONS);
  return getOptionValues(options, "module").length > 0 ? { words: rest, scope } : undefined;
};

export const PYTHON_WRAPPERS: Record<string, Wrapper> = {
  python: unwrapPython,
  coverage: unwrapCoverage,
  uvx: (args, scope, program) => ({ words: parseLeadingOptions(program, args, []).rest, scope }),
  ...Object.fromEntries(["uv", "poetry", "pdm", "pipenv"].map((name) => [name, unwrapEnvironmentManager])),
};
