import {
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { execa } from "execa";
import type { ExecResult } from "../api/project.ts";
import type { Finding } from "../api/runner.ts";

/** File contents by path relative to the project's root. `null` deletes the file. */
export type Files = Record<string, string | null>;

export interface RunOptions {
  input?: string;
  cwd?: string;
  env?: Record<string, string | undefined>;
}

/** The fields of `afteredit check --json` that tests assert on. */
export interface CheckJson {
  verdict: string;
  reason?: string;
  checks: {
    id: string;
    verdict: string;
    checked: number;
    reason?: string;
    message?: string;
    findings: Finding[];
  }[];
}

/**
 * A temporary project with its own home and state directories. It inherits only PATH from the caller's
 * environment.
 */
export class Scratch {
  readonly base = realpathSync(mkdtempSync(join(tmpdir(), "afteredit-test-")));
  readonly root = join(this.base, "project");
  readonly env: Record<string, string | undefined> = {
    PATH: process.env.PATH,
    HOME: join(this.base, "home"),
    TMPDIR: join(this.base, "tmp"),
    AFTEREDIT_HOME: join(this.base, "state"),
  };
  /** The command that starts afteredit. */
  cli: string[];

  constructor(cli: string[]) {
    this.cli = cli;
    for (const directory of ["project", "home", "tmp"]) mkdirSync(join(this.base, directory));
    writeFileSync(
      join(this.base, "home", ".gitconfig"),
      "[user]\nname = test\nemail = test@example.invalid\n",
    );
  }

  path(file: string): string {
    return join(this.root, file);
  }

  read(file: string): string {
    return readFileSync(this.path(file), "utf8");
  }

  write(files: Files): void {
    for (const [file, text] of Object.entries(files)) {
      mkdirSync(dirname(this.path(file)), { recursive: true });
      if (text === null) rmSync(this.path(file), { force: true });
      else writeFileSync(this.path(file), text);
    }
  }

  async run(
    [program = "", ...args]: string[],
    { input = "", cwd = this.root, env }: RunOptions = {},
  ): Promise<ExecResult> {
    const options = { cwd, input, env: { ...this.env, ...env }, extendEnv: false, reject: false };
    const { exitCode = -1, stdout, stderr } = await execa(program, args, options);
    return { exitCode, stdout, stderr };
  }

  async git(...args: string[]): Promise<string> {
    const { exitCode, stdout, stderr } = await this.run(["git", ...args]);
    if (exitCode !== 0) throw new Error(`git ${args.join(" ")}: ${stderr}`);
    return stdout;
  }

  /** Commits all files, and creates the repository if necessary. */
  async commit(): Promise<void> {
    await this.git("init", "--quiet", "--initial-branch=main");
    await this.git("add", "--all");
    await this.git("commit", "--quiet", "--allow-empty", "--message=step");
  }

  /** Installs the shell `script` under the name `program` at the start of PATH. */
  shadow(program: string, script: string): void {
    const directory = mkdtempSync(join(this.base, "bin-"));
    writeFileSync(join(directory, program), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
    this.env.PATH = [directory, this.env.PATH].join(delimiter);
  }

  /** Restricts PATH to `programs`. */
  async keepOnPath(...programs: string[]): Promise<void> {
    const directory = mkdtempSync(join(this.base, "bin-"));
    for (const program of programs) {
      const { stdout } = await this.run(["sh", "-c", 'command -v "$0"', program]);
      symlinkSync(stdout, join(directory, program));
    }
    this.env.PATH = directory;
  }

  afteredit(args: string[], options?: RunOptions): Promise<ExecResult> {
    return this.run([...this.cli, ...args], options);
  }

  async check(files: string[] = [], options?: RunOptions): Promise<CheckJson> {
    const { stdout, stderr } = await this.afteredit(["check", "--json", "--", ...files], options);
    if (stdout === "") throw new Error(`afteredit check printed no report: ${stderr}`);
    return JSON.parse(stdout) as CheckJson;
  }

  async remove(): Promise<void> {
    await this.afteredit(["stop"], { cwd: this.root });
    rmSync(this.base, { recursive: true, force: true, maxRetries: 3 });
  }
}
