import { dirname, join } from "node:path";
import { type ExecResult, type Project, Unverified, parseVersionOutput } from "@afteredit/plugin";
import { getFlagValues } from "./invocation/options.ts";

const INSTALL_HINT = "apt-get install golang-go, or see go.dev/dl";
// Without GONOPROXY, private modules would bypass GOPROXY. The checksum database also needs the network.
const OFFLINE_ENV = { GOPROXY: "off", GONOPROXY: "none", GONOSUMDB: "*" };

/** Runs the go command with an environment in which it downloads nothing and does not modify go.mod. */
export class GoCommand {
  /** Disables Go's package index, which is keyed by mtime and size. Set while a source file is backdated. */
  isPackageIndexDisabled = false;
  /** True if `go test -o` accepts a directory (Go 1.21 and later) and the user passes no `-ldflags`. */
  canKeepBinaries = false;
  /** The values of all `-gcflags`, from `GOFLAGS` and from the project's command. */
  gcflags: string[] = [];
  readonly #buildFlags: string[];
  readonly #project: Project;
  readonly #env: Record<string, string>;
  readonly #debug: string;

  private constructor(project: Project, env: Record<string, string>, debug: string, buildFlags: string[]) {
    this.#buildFlags = buildFlags.map(forbidModuleUpdates);
    this.#project = project;
    this.#env = env;
    this.#debug = debug;
  }

  /** `buildFlags` are added to every command. */
  static async start(project: Project, buildFlags: string[] = []): Promise<GoCommand> {
    const readGoEnv = (env: Record<string, string>): Promise<ExecResult> =>
      project.exec(["go", "env", "-json", "GOFLAGS", "GODEBUG", "GOENV", "GOWORK", "GOVERSION"], {
        env,
        install: INSTALL_HINT,
      });
    let env: Record<string, string> = OFFLINE_ENV;
    let result = await readGoEnv(env);
    // The toolchain that go.mod requests is not installed. The one on PATH may still be compatible.
    if (result.exitCode !== 0) result = await readGoEnv((env = { ...OFFLINE_ENV, GOTOOLCHAIN: "local" }));
    if (result.exitCode !== 0) throw createExitError("go env", result);
    const {
      GOFLAGS = "",
      GODEBUG = "",
      GOENV,
      GOWORK,
      GOVERSION = "",
    } = JSON.parse(result.stdout) as Partial<Record<string, string>>;
    const workspaceFiles = GOWORK && GOWORK !== "off" ? [GOWORK, join(dirname(GOWORK), "go.work.sum")] : [];
    project.restartOn([...(GOENV ? [GOENV] : []), ...workspaceFiles]);
    const go = new GoCommand(project, { ...env, GOFLAGS: forbidModuleUpdates(GOFLAGS) }, GODEBUG, buildFlags);
    const flags = [...splitGoFlags(GOFLAGS), ...buildFlags];
    go.canKeepBinaries =
      Number(/go1\.(\d+)/.exec(GOVERSION)?.[1]) >= 21 && getFlagValues(flags, "ldflags").length === 0;
    go.gcflags = getFlagValues(flags, "gcflags");
    return go;
  }

  /** The variables to add to the caller's environment. */
  getEnvironment(): Record<string, string> {
    const debug = [this.#debug, this.isPackageIndexDisabled ? "goindex=0" : ""].filter(Boolean).join(",");
    return { ...this.#env, ...(debug && { GODEBUG: debug }) };
  }

  addBuildFlags([subcommand = "", ...args]: string[]): string[] {
    return [subcommand, ...this.#buildFlags, ...args];
  }

  run(args: string[], signal?: AbortSignal): Promise<ExecResult> {
    const options = { env: this.getEnvironment(), signal, install: INSTALL_HINT };
    return this.#project.exec(["go", ...this.addBuildFlags(args)], options);
  }
}

function forbidModuleUpdates(flags: string): string {
  return flags.replace(/-mod=mod\b/g, "-mod=readonly");
}

/** `GOFLAGS` is separated by white space. A flag may be quoted as a whole. */
function splitGoFlags(value: string): string[] {
  return (value.match(/"[^"]*"|'[^']*'|\S+/g) ?? []).map((flag) => flag.replace(/^(["'])(.*)\1$/s, "$2"));
}

/** Returns the version of the toolchain that go.mod selects. */
export async function readGoVersion(project: Project): Promise<string | undefined> {
  const go = await GoCommand.start(project);
  return parseVersionOutput(["go", "version"], await go.run(["version"]));
}

export function createExitError(command: string, { exitCode, stdout, stderr }: ExecResult): Error {
  return new Error(`${command} exited with ${exitCode}: ${stderr || stdout}`);
}

/** Returns a `tool-missing` error if the go command's `message` reports a missing module or Go version. */
export function parseToolMissingError(message: string): Unverified | undefined {
  if (message.includes("GOPROXY=off"))
    return new Unverified("tool-missing", "A required Go module is not downloaded. Run: go mod download");
  const requiredVersion = /requires go ?>= ?(\S+) \(running/.exec(message)?.[1];
  return requiredVersion
    ? new Unverified(
        "tool-missing",
        `The module requires Go ${requiredVersion} or newer. Install that version.`,
      )
    : undefined;
}
