import { cpSync, lstatSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { Scratch } from "@afteredit/plugin/conformance";
import { PATH } from "../../../scripts/toolchains.mjs";
import { CLI_COMMAND } from "../../support/repo.ts";

/**
 * A committed copy of a project. Mutations are written only to copies, and never through a symlink, which could
 * point into the original.
 */
export class ProjectCopy extends Scratch {
  /** The content of each regular file, decoded as latin1 to preserve every byte. */
  files = {};
  /** The ids of the process groups that were started in the copy and still have a member. */
  processGroupIds = new Set();

  constructor(directory, { outputDirectories = [] }) {
    super(CLI_COMMAND);
    this.env.PATH = PATH;
    const source = realpathSync(directory);
    const filter = (path) => path === source || ![".git", ...outputDirectories].includes(basename(path));
    cpSync(source, this.root, { recursive: true, verbatimSymlinks: true, filter });
    rmSync(this.path("afteredit.json"), { force: true });
  }

  async initRepository() {
    await this.git("init", "--quiet", "--initial-branch=main", "--template=");
    this.write({ ".git/info/exclude": "node_modules\n__pycache__\n.venv\nobj/\n**/bin/Debug/\n" });
    await this.commit();
    this.digest = await this.git("rev-parse", "HEAD^{tree}");
    for (const file of (await this.git("ls-files", "-z")).split("\0"))
      if (file && lstatSync(this.path(file)).isFile())
        this.files[file] = readFileSync(this.path(file), "latin1");
    return this;
  }

  writeContent(file, text) {
    if (text === null) rmSync(this.path(file));
    else writeFileSync(this.path(file), text, "latin1");
  }

  remove() {
    for (const group of this.processGroupIds) signalProcessGroup(group, "SIGKILL");
    return super.remove();
  }
}

/** Returns false if the process group is empty. */
export function signalProcessGroup(group, signal) {
  try {
    return process.kill(-group, signal);
  } catch {
    return false;
  }
}
