// Finds a tool without calling `uv run` or `poetry run`, which may create an environment and install into it.
import { existsSync } from "node:fs";
import { basename, delimiter, dirname, isAbsolute, join, relative, resolve } from "node:path";
import { logDiscardedError } from "../debug/debug-log.ts";
import type { CommandStep } from "../api/command-step.ts";
import { listAncestorDirectories } from "../fs/paths.ts";
import type { ProjectPaths, Project } from "../api/project.ts";
import { Unverified } from "../api/unverified.ts";
import { readScriptInterpreter } from "./interpreter.ts";
import { isInterpreter, parseLauncher } from "./launcher.ts";
import { hasToolTable, declaresDependency } from "./manifest.ts";

/** The location of a Python tool. At least one of `program` and `python` is set. */
export interface Tool {
  /** The path of the tool's executable. */
  program?: string;
  /** The interpreter that would import the tool. Undefined for a native program or a wrapper script. */
  python?: string;
  /**
   * The directory of the environment in which the tool was found. Undefined if it was found on PATH or by an
   * explicit path.
   */
  environment?: string;
  /** The error to throw if `python` cannot import the tool. */
  missingError: Unverified;
}

interface SearchOptions {
  /**
   * Whether the tool imports the project's dependencies, which rules out a copy from outside the project's
   * environment.
   */
  importsProject?: boolean;
  /** The step of the project's command, whose wrappers and executable take precedence over the default search. */
  step?: CommandStep;
}

const IS_WINDOWS = process.platform === "win32";
const LOCAL_ENVIRONMENT_NAMES = [".venv", "venv"];

/** Finds the tool `name` in the project's Python environment or on PATH. Throws `tool-missing` if it is in neither. */
export async function findTool(project: Project, name: string, search: SearchOptions = {}): Promise<Tool> {
  const { importsProject = false, step } = search;
  const launcher = step && parseLauncher(step);
  if (step && launcher && /[\\/]/.test(launcher.program))
    return resolveExplicitTool(project, name, resolve(step.directory, launcher.program));
  const environment = await findEnvironment(project, launcher?.manager);
  const problem = environment === undefined ? "is not on PATH" : `is not installed in ${environment}`;
  const installHint = getInstallCommand(project, name, environment);
  const missingError = new Unverified("tool-missing", `${name} ${problem}. Run: ${installHint}`);

  const interpreter = launcher && isInterpreter(launcher.program) ? launcher.program : undefined;
  // PATH provides the step's interpreter if the environment does not, as for `python3.12` beside a 3.11 environment.
  if (interpreter && (environment === undefined || lacksVersion(environment, interpreter))) {
    const python = findOnPath(project, interpreter);
    if (python !== undefined && (await hasModule(project, python, name)))
      return resolveExplicitTool(project, name, python);
  }
  if (environment !== undefined) {
    project.restartOn([dirname(getProgramPath(environment, name))]);
    const [program] = [getProgramPath(environment, name)].filter(existsSync);
    const python = findPython(environment);
    if (importsProject && python === undefined) throw missingError;
    if (program !== undefined || importsProject) return { program, python, environment, missingError };
  }
  const program = findOnPath(project, name);
  if (program === undefined) throw missingError;
  return { program, python: readScriptInterpreter(program), missingError };
}

/** A CI workflow's `python` need not be the interpreter for which the user has installed the tool. */
async function hasModule(project: Project, python: string, name: string): Promise<boolean> {
  const script = "import importlib.util, sys; sys.exit(importlib.util.find_spec(sys.argv[1]) is None)";
  return (await project.exec([python, "-c", script, name])).exitCode === 0;
}

function lacksVersion(environment: string, interpreter: string): boolean {
  return /\d\.\d/.test(interpreter) && !existsSync(getProgramPath(environment, interpreter));
}

function findOnPath({ env }: Project, name: string): string | undefined {
  const directories = (env.PATH ?? env.Path ?? "").split(delimiter).filter(isAbsolute);
  return directories.map((directory) => join(directory, getExecutableName(name))).find(existsSync);
}

/** `path` is an interpreter, the tool's script, or another script of the same environment. */
function resolveExplicitTool(project: Project, name: string, path: string): Tool {
  project.restartOn([dirname(path)]);
  if (!existsSync(path))
    throw new Unverified("tool-missing", `The project's command starts ${path}, which does not exist.`);
  const python = isInterpreter(path) ? path : readScriptInterpreter(path);
  const program = basename(path) === "coverage" || python === path ? join(dirname(path), name) : path;
  const message = `${name} is not installed for ${python ?? path}. Run: ${python ?? "python"} -m pip install ${name}`;
  return {
    program: [program].find(existsSync),
    python,
    missingError: new Unverified("tool-missing", message),
  };
}

/** Returns the command with which a user in `root` starts the program `name` of the project's environment. */
export function getToolCommand({ root, tree }: ProjectPaths, name: string): string[] {
  const directories = listAncestorDirectories(root, tree);
  const environment = directories
    .flatMap((directory) => LOCAL_ENVIRONMENT_NAMES.map((local) => join(directory, local)))
    .find(isEnvironment);
  const program = environment === undefined ? undefined : getProgramPath(environment, name);
  if (program !== undefined && existsSync(program)) return [relative(root, program)];
  return directories.some(usesPoetry) ? ["poetry", "run", name] : [name];
}

function getInstallCommand({ root, tree }: ProjectPaths, name: string, environment?: string): string {
  const directories = listAncestorDirectories(root, tree);
  const isDeclared = directories.some((directory) => declaresDependency(directory, name));
  if (directories.some((directory) => existsSync(join(directory, "uv.lock"))))
    return isDeclared ? "uv sync --all-extras --all-groups" : `uv add --dev ${name}`;
  if (directories.some(usesPoetry)) return isDeclared ? "poetry install" : `poetry add --group dev ${name}`;
  if (environment === undefined) return `python -m pip install ${name}`;
  if (existsSync(join(environment, "conda-meta"))) return `conda install --prefix ${environment} ${name}`;
  return `${getProgramPath(environment, "python")} -m pip install ${name}`;
}

async function findEnvironment(project: Project, manager?: string): Promise<string | undefined> {
  const { UV_PROJECT_ENVIRONMENT, VIRTUAL_ENV, CONDA_PREFIX, CONDA_DEFAULT_ENV } = project.env;
  const directories = listAncestorDirectories(project.root, project.tree);
  const names = [UV_PROJECT_ENVIRONMENT, ...LOCAL_ENVIRONMENT_NAMES].flatMap((name) => name ?? []);
  const candidates = directories.flatMap((directory) => names.map((name) => resolve(directory, name)));
  project.restartOn(candidates.map((directory) => join(directory, "pyvenv.cfg")));
  // conda activates `base` in every shell, whatever the project.
  const activeEnvironments = [VIRTUAL_ENV, CONDA_DEFAULT_ENV === "base" ? undefined : CONDA_PREFIX];
  const findPoetryEnvironment = (): Promise<string | undefined> =>
    queryPoetryEnvironment(project, directories.find(usesPoetry));
  if (manager === "poetry" || manager === "pipenv") {
    const managedEnvironment = await (manager === "poetry"
      ? findPoetryEnvironment()
      : findPipenvEnvironment(project));
    return [managedEnvironment, ...candidates, ...activeEnvironments].find(isEnvironment);
  }
  return (
    candidates.find(isEnvironment) ??
    [await findPoetryEnvironment(), ...activeEnvironments].find(isEnvironment)
  );
}

async function findPipenvEnvironment(project: Project): Promise<string | undefined> {
  // Without pipenv there is no environment that it manages.
  const result = await project.exec(["pipenv", "--venv"]).catch(logDiscardedError);
  return result?.stdout.trim();
}

async function queryPoetryEnvironment(
  project: Project,
  cwd: string | undefined,
): Promise<string | undefined> {
  if (cwd === undefined) return undefined;
  try {
    const runPoetry = async (...args: string[]): Promise<string> =>
      (await project.exec(["poetry", ...args, "--no-ansi"], { cwd })).stdout.trim();
    const environment = await runPoetry("env", "info", "--path");
    // A later `poetry install` may create the environment.
    project.restartOn([
      environment === "" ? await runPoetry("config", "virtualenvs.path") : dirname(environment),
    ]);
    return environment;
  } catch (error) {
    logDiscardedError(error);
    // Without poetry there is no environment that it manages.
    return undefined;
  }
}

function usesPoetry(directory: string): boolean {
  return existsSync(join(directory, "poetry.lock")) || hasToolTable(directory, "poetry");
}

function isEnvironment(directory: string | undefined): boolean {
  return !!directory && ["pyvenv.cfg", "conda-meta"].some((name) => existsSync(join(directory, name)));
}

function getProgramPath(environment: string, name: string): string {
  return join(environment, IS_WINDOWS ? "Scripts" : "bin", getExecutableName(name));
}

function findPython(environment: string): string | undefined {
  return [getProgramPath(environment, "python"), join(environment, getExecutableName("python"))].find(
    existsSync,
  );
}

function getExecutableName(name: string): string {
  return IS_WINDOWS ? `${name}.exe` : name;
}
