import { stripVTControlCharacters } from "node:util";
import { askVersion, type ExecResult, type Project, Unverified, logDiscardedError } from "@afteredit/plugin";
import { requireTool } from "@afteredit/plugin/node";

/** Runs `turbo run` with these arguments. */
export type Turbo = (args: string[], signal?: AbortSignal) => Promise<ExecResult>;

export const NO_CACHE = "--cache=local:,remote:";

const OLDEST_MINOR = 5;
const FLAGS = ["--no-update-notifier", "--no-daemon", "--no-color", "--ui=stream"];
const QUIET_ENV = { TURBO_TELEMETRY_DISABLED: "1", TURBO_GLOBAL_WARNING_DISABLED: "1" };
// Turbo rejects these variables in combination with `--cache`.
const NO_CACHE_MODES = { TURBO_REMOTE_ONLY: "0", TURBO_REMOTE_CACHE_READ_ONLY: "0", TURBO_FORCE: "0" };

/** Returns the native executable. The package's launcher would start Node, and download a missing executable. */
function findExecutable(project: Project): string {
  const { version, major, require } = requireTool(project, "turbo", 2);
  if (major === 2 && Number(version.split(".")[1]) < OLDEST_MINOR)
    throw new Unverified("tool-missing", `turbo ${version} is older than 2.${OLDEST_MINOR}. Upgrade it.`);
  const [system, extension] = process.platform === "win32" ? ["windows", ".exe"] : [process.platform, ""];
  const platform = `${system}-${process.arch === "x64" ? "64" : process.arch}`;
  const [program] = [`@turbo/${platform}`, `turbo-${platform}`].flatMap((name) => {
    try {
      return require.resolve(`${name}/bin/turbo${extension}`);
    } catch (error) {
      logDiscardedError(error);
      return [];
    }
  });
  if (program === undefined) {
    const message = `turbo's program for ${platform} is not in node_modules. Install again, with optional dependencies.`;
    throw new Unverified("tool-missing", message);
  }
  return program;
}

export function getTurboVersion(project: Project): Promise<string | undefined> {
  return askVersion(project, [findExecutable(project), "--skip-infer", "--version"], { env: QUIET_ENV });
}

/** Returns the local cache directory as configured, which may be relative. */
export async function readCacheDirectory(project: Project): Promise<string> {
  const result = await project.exec(
    [findExecutable(project), "--skip-infer", "--no-update-notifier", "config"],
    {
      env: QUIET_ENV,
    },
  );
  if (result.exitCode !== 0) throw createTurboError(result);
  return (JSON.parse(result.stdout) as { cacheDir: string }).cacheDir;
}

export function locateTurbo(project: Project): Turbo {
  const program = findExecutable(project);
  return async (args, signal) => {
    const env = { ...QUIET_ENV, ...(args.some((arg) => arg.startsWith("--cache=")) && NO_CACHE_MODES) };
    const { exitCode, stdout, stderr } = await project.exec([program, "run", ...FLAGS, ...args], {
      env,
      signal,
    });
    return { exitCode, stdout: stripVTControlCharacters(stdout), stderr: stripVTControlCharacters(stderr) };
  };
}

/** Returns the error for a failure of turbo itself, such as an invalid turbo.json. */
export function createTurboError({ exitCode, stderr }: ExecResult): Error {
  const output = stderr.replace(/^ *WARNING .*(deprecated|no caches).*$/gim, "").trim();
  return /find package manager binary/i.test(output)
    ? new Unverified("tool-missing", "The repo's package manager is not on PATH. Install it.")
    : new Error(`turbo exited with code ${exitCode}:\n${output}`);
}
