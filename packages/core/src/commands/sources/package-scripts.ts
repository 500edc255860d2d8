// The scripts of package.json.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { collectReachable, listAncestorDirectories, readText } from "@afteredit/plugin";
import { parse, type ParseError } from "jsonc-parser";
import type { Environment } from "../../model/hook-event.ts";
import { findCalledScripts } from "../classify-step.ts";
import { type Scope, type Step, UnsupportedSyntaxError } from "../model.ts";
import { quoteWords } from "../shell/parse-shell-command.ts";
import { resolveScript } from "../shell/shell-session.ts";
import { addVariables, enterScript } from "../steps.ts";
import type { CommandSource } from "./source.ts";

type Manifest = Partial<Record<"name" | "version" | "scripts" | "config", unknown>>;

const LOCKFILES = { "pnpm-lock.yaml": "pnpm", "yarn.lock": "yarn", "bun.lock": "bun", "bun.lockb": "bun" };
/** What `npm init` writes, and its common replacements. */
const PLACEHOLDER_SCRIPT = /^\s*(echo [^&;|]*((&&|;)\s*exit \d)?|exit \d|true)?\s*$/;

export const readPackageDeclarations: CommandSource = (scope, fileNames) => {
  if (!fileNames.includes("package.json")) return [];
  const scripts = readPackageScripts(scope);
  const file = join(scope.directory, "package.json");
  if (!scripts.has("test") && mayHideTestScript(scope.files.readText(file) ?? "")) {
    const resolveSteps = (): never => {
      throw new UnsupportedSyntaxError("package.json is not valid JSON");
    };
    return [{ name: "test", noun: "script", file, resolveSteps }];
  }
  const isLifecycleScript = (name: string): boolean =>
    /^(pre|post)/.test(name) && scripts.has(name.replace(/^(pre|post)/, ""));
  const packageManager = detectPackageManager(scope.directory);
  return [...scripts]
    .filter(([name, text]) => !isLifecycleScript(name) && !PLACEHOLDER_SCRIPT.test(text))
    .map(([name]) => ({
      name,
      noun: "script",
      file,
      commandLine: [packageManager, "run", name],
      resolveSteps: (commandScope) =>
        resolvePackageScript(name, [], commandScope).map((step) => addCalledScripts(step, scripts)),
    }));
};

/** Without its script, a test runner would start with none of the variables that keep it from the user's data. */
function mayHideTestScript(manifestText: string): boolean {
  const errors: ParseError[] = [];
  if (manifestText.includes('"test')) parse(manifestText, errors, { allowTrailingComma: true });
  return errors.length > 0;
}

export function readPackageScripts(scope: Scope): Map<string, string> {
  return new Map(getStringEntries(readManifest(scope).scripts));
}

/** Returns the steps of the script `name` with `args` appended, and of its `pre` and `post` scripts. */
export function resolvePackageScript(name: string, args: string[], parentScope: Scope): Step[] {
  const { directory, files } = parentScope;
  const manifest = readManifest(parentScope);
  const scripts = new Map(getStringEntries(manifest.scripts));
  if (!scripts.has(name)) throw new UnsupportedSyntaxError(`package.json has no script "${name}"`);
  const setting = /^\s*(node-options|script-shell)\s*=/m.exec(
    files.readText(join(directory, ".npmrc")) ?? "",
  );
  if (setting) throw new UnsupportedSyntaxError(`.npmrc sets ${setting[1] ?? ""}`);

  const packageVariables = [
    ...getStringEntries({ name: manifest.name, version: manifest.version }),
    ...getStringEntries(manifest.config).map(([key, value]) => [`config_${key}`, value] as const),
  ];
  const scope = addVariables(enterScript(name, parentScope), {
    ...addBinDirectories(parentScope.env, directory),
    ...Object.fromEntries(packageVariables.map(([key, value]) => [`npm_package_${key}`, value])),
  });
  // Yarn 2 and later run no `pre` or `post` scripts.
  const isModernYarn = listAncestorDirectories(directory).some((parent) =>
    existsSync(join(parent, ".yarnrc.yml")),
  );
  return (isModernYarn ? [name] : [`pre${name}`, name, `post${name}`]).flatMap((event) => {
    const text = scripts.get(event);
    if (text === undefined) return [];
    return resolveScript(event === name && args.length > 0 ? `${text} ${quoteWords(args)}` : text, {
      ...addVariables(scope, { npm_lifecycle_event: event }),
      isDeclaredSetup: scope.isDeclaredSetup || event === `pre${name}`,
    });
  });
}

/** Adds the text of the scripts that `step` calls behind a wrapper or syntax that is not understood. */
function addCalledScripts(step: Step, scripts: Map<string, string>): Step {
  if (step.isDelegation) return step;
  const names = [...scripts.keys()];
  const getCalledNames = (name: string): string[] => [
    ...[`pre${name}`, `post${name}`].filter((other) => scripts.has(other)),
    ...findCalledScripts({ ...step, calledText: scripts.get(name) }, names),
  ];
  const texts = [...collectReachable(findCalledScripts(step, names), getCalledNames)].map((name) =>
    scripts.get(name),
  );
  return texts.length === 0 ? step : { ...step, calledText: [step.calledText, ...texts].join("\n") };
}

/** Returns `env` with the `node_modules/.bin` of `directory` and of each ancestor first on PATH. */
export function addBinDirectories(env: Environment, directory: string): Environment {
  const variable = Object.keys(env).find((name) => name.toUpperCase() === "PATH") ?? "PATH";
  const binDirectories = listAncestorDirectories(directory).map((parent) =>
    join(parent, "node_modules", ".bin"),
  );
  const entries = new Set([...binDirectories, ...(env[variable]?.split(delimiter) ?? [])]);
  return { ...env, [variable]: [...entries].join(delimiter) };
}

function detectPackageManager(directory: string): string {
  for (const parent of listAncestorDirectories(directory)) {
    const declared = /"packageManager"\s*:\s*"(npm|pnpm|yarn|bun)@/.exec(
      readText(join(parent, "package.json")),
    );
    const locked = Object.entries(LOCKFILES).find(([file]) => existsSync(join(parent, file)));
    const name = declared?.[1] ?? locked?.[1];
    if (name !== undefined) return name;
    if (existsSync(join(parent, ".git"))) break;
  }
  return "npm";
}

/** A manifest that is being edited still yields the scripts that can be read. */
export function readManifest({ files, directory }: Scope): Manifest & Record<string, unknown> {
  return { ...(parse(files.readText(join(directory, "package.json")) ?? "") as object) };
}

function getStringEntries(value: unknown): [string, string][] {
  return Object.entries({ ...(value as object) }).filter(
    (entry): entry is [string, string] => typeof entry[1] === "string",
  );
}
