// The environments of tox. Their commands run in the project's own Python environment, not in tox's.
import { join, resolve } from "node:path";
import picomatch from "picomatch";
import { getCommandKind } from "../command-names.ts";
import { type Scope, type Step, UnsupportedSyntaxError } from "../model.ts";
import { expandText } from "../shell/expand-word.ts";
import { parseShellCommand, quoteToken } from "../shell/parse-shell-command.ts";
import { addVariables, enterScript, resolveOrFailClosed } from "../steps.ts";
import { loadPortableEnvFile } from "../wrappers/environment.ts";
import type { CommandSource } from "./source.ts";
import { readToxConfig, type ToxConfig } from "./tox-config.ts";

/** What tox passes on by default, and what is needed to find the project's interpreter. */
const PASSED_VARIABLES = [
  ...[
    "PATH",
    "PATHEXT",
    "HOME",
    "USER",
    "USERPROFILE",
    "APPDATA",
    "LOCALAPPDATA",
    "SYSTEMROOT",
    "COMSPEC",
    "TERM",
  ],
  ...[
    "TMP",
    "TMPDIR",
    "TEMP",
    "LANG",
    "LANGUAGE",
    "LC_*",
    "*_PROXY",
    "SSL_CERT_*",
    "*_CA_BUNDLE",
    "LD_LIBRARY_PATH",
  ],
  ...[
    "PYTHON*",
    "VIRTUAL*",
    "CONDA_*",
    "PYENV_*",
    "PIP_*",
    "UV_*",
    "POETRY_*",
    "XDG_*",
    "WORKON_HOME",
    "AFTEREDIT*",
  ],
];
const FACTOR_CONDITION = /^([\w!{},.-]+):\s+(.*)$/;
/** Factors that select an interpreter, a system or a coverage run, none of which is the default environment's. */
const HARMLESS_FACTORS =
  /^(!?(py(py)?[\d.]*|\d[\d.]*|cov(erage)?|linux|macos|darwin|win(dows|32)?)|[{},-])+$/;
const MAX_SUBSTITUTION_COUNT = 200;

export const readToxDeclarations: CommandSource = (scope, fileNames) => {
  const config = readToxConfig(scope, fileNames);
  if (!config) return [];
  return [...config.sections].flatMap(([section, keys]) => {
    const name = section === "testenv" ? "py" : /^testenv:([\w.-]+)$/.exec(section)?.[1];
    const kind = name === "py" ? "test" : getCommandKind(name ?? "");
    if (name === undefined || kind === undefined || kind === "build" || !keys.has("commands")) return [];
    // The base environment may run its tests only for a factor of that name.
    const testFactor =
      name === "py" ? /^(tests?):\s/m.exec(keys.get("commands")?.join("\n") ?? "")?.[1] : undefined;
    const environmentName = testFactor === undefined ? name : `${name}-${testFactor}`;
    return {
      ...{ kind, noun: "environment", file: config.file, commandLine: ["tox", "-e", environmentName] },
      name: name === "py" ? "tox" : `tox:${name}`,
      isDefault: name === "py" || (/^tests?$/.test(name) && !config.sections.get("testenv")?.has("commands")),
      resolveSteps: (commandScope: Scope) => resolveToxEnvironment(environmentName, commandScope),
    };
  });
};

/** Returns the steps of `tox -e NAME` in `parentScope.directory`. */
export function resolveToxEnvironment(name: string, parentScope: Scope): Step[] {
  const { directory, files } = parentScope;
  const config = readToxConfig(parentScope, files.listDirectory(directory));
  const getLines = (key: string): string[] =>
    config?.sections.get(`testenv:${name}`)?.get(key) ?? config?.sections.get("testenv")?.get(key) ?? [];
  const outerScope = { ...enterScript(name, parentScope), scriptText: getLines("commands").join("\n") };
  return resolveOrFailClosed(
    ["tox", "-e", name],
    outerScope,
    () => {
      if (!config || name.includes(",")) throw new UnsupportedSyntaxError(`tox has no environment "${name}"`);
      const variables: Record<string, string> = {};
      const readValue = (key: string): string[] =>
        selectLines(key, getLines(key), name).flatMap((line) => {
          const text = expandSubstitutions(
            line,
            config,
            { ...outerScope, env: { ...outerScope.env, ...variables } },
            name,
          );
          return selectLines(key, text.split("\n"), name);
        });

      const passed = [...PASSED_VARIABLES, ...readValue("passenv").flatMap((line) => line.split(/[\s,]+/))];
      const isPassed = picomatch(passed.filter(Boolean), { nocase: true });
      let scope: Scope = {
        ...outerScope,
        env: Object.fromEntries(Object.entries(outerScope.env).filter(([key]) => isPassed(key))),
      };
      const setEnvCount = readValue("setenv").length;
      for (let index = 0; index < setEnvCount; index++) {
        // A line may refer to the variables of the lines before it.
        const line = readValue("setenv")[index] ?? "";
        const [, variable, value = ""] = /^(\w+)\s*=\s*(.*)$/.exec(line) ?? [];
        if (variable !== undefined) variables[variable] = value;
        else if (line.startsWith("file|"))
          scope = loadPortableEnvFile(scope, line.slice("file|".length), true);
        else throw createError(line);
      }
      scope = { ...addVariables(scope, variables), directory: resolve(directory, ...readValue("changedir")) };

      const resolveCommands = (key: string, commandScope: Scope): Step[] =>
        readValue(key).flatMap((line) => commandScope.resolveWords(splitWords(line), commandScope));
      const steps = resolveCommands("commands", scope);
      if (steps.length === 0)
        throw new UnsupportedSyntaxError(`no command applies to the tox environment "${name}"`);
      return [
        ...resolveCommands("commandspre", { ...scope, isDeclaredSetup: true }),
        ...steps,
        ...resolveCommands("commandspost", scope),
      ];
    },
    () => outerScope.scriptText,
  );
}

/** Returns the lines whose factor condition holds for the environment `name`, without the condition. */
function selectLines(key: string, lines: string[], name: string): string[] {
  const factors = name.split("-");
  return lines.flatMap((line) => {
    const [, condition, rest = ""] = FACTOR_CONDITION.exec(line) ?? [];
    if (condition === undefined) return line.trim() === "" ? [] : line;
    // A variable for some environments only, such as a database URL for each backend, has no safe default.
    if (key === "setenv" && !HARMLESS_FACTORS.test(condition)) throw createError(`${condition}:`);
    const holds = (factor: string): boolean =>
      factor.startsWith("!") !== factors.includes(factor.replace("!", ""));
    const alternatives = condition.includes("{") ? [] : condition.split(",");
    return alternatives.some((alternative) => alternative.split("-").every(holds)) ? rest : [];
  });
}

function expandSubstitutions(
  line: string,
  { sections }: ToxConfig,
  { directory, env }: Scope,
  name: string,
): string {
  const environmentDirectory = join(directory, ".tox", name);
  const values = new Map([
    ...Object.entries({
      toxinidir: directory,
      toxroot: directory,
      envname: name,
      envpython: "python",
      "/": "/",
      ":": ":",
    }),
    ...Object.entries({ toxworkdir: join(directory, ".tox"), workdir: join(directory, ".tox"), posargs: "" }),
    ...Object.entries({ envdir: environmentDirectory, envlogdir: join(environmentDirectory, "log") }),
  ]);
  // These only place temporary files and coverage data inside tox's own virtual environment.
  let text = line
    .replace(/\s'?--basetemp[= ]"?\{env_?tmp_?dir\}\S*/, "")
    .replace(/(?<=--cov[= ]"?)\{env_?site_?packages_?dir\}/g, ".")
    .replace(/^\{env_?bin_?dir\}(\/|\{\/\})/, "")
    .replace(/(?<=\s)\[\](?=\s|$)/, "");
  for (let count = 0; count < MAX_SUBSTITUTION_COUNT; count++) {
    const match = /\{([^{}]*)\}/.exec(text);
    if (!match) return text;
    const [token, expression = ""] = match;
    const [, variable, fallback = ""] = /^env:(\w+)(?::(.*))?$/.exec(expression) ?? [];
    const [, section = "", key = ""] = /^\[(.*)\](\w+)$/.exec(expression) ?? [];
    const value =
      (variable === undefined ? undefined : (env[variable] ?? fallback)) ??
      /^posargs:(.*)$/.exec(expression)?.[1] ??
      sections.get(section)?.get(key.replaceAll("_", ""))?.join("\n") ??
      values.get(expression.replaceAll("_", ""));
    if (value === undefined) throw createError(token);
    text = text.replace(token, () => value);
  }
  throw createError(line);
}

/** tox splits a command into words as a shell does, and expands nothing. */
function splitWords(line: string): string[] {
  const [[command, ...otherCommands] = [], ...otherStatements] = parseShellCommand(line);
  if (command?.type !== "Command" || !command.name || /^[-!]|[$`~]/.test(line)) throw createError(line);
  if (command.prefix.length + otherCommands.length + otherStatements.length > 0) throw createError(line);
  const context = { getVariable: () => undefined, expandGlob: () => [] };
  return [command.name, ...command.args].map((word) =>
    word.type === "Word" ? expandText(word, context) : word.text,
  );
}

function createError(token: string): UnsupportedSyntaxError {
  return new UnsupportedSyntaxError(`unsupported tox syntax ${quoteToken(token)}`);
}
