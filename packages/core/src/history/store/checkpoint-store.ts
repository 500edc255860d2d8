import { randomUUID } from "node:crypto";
import { appendFileSync, existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readDirectoryNames } from "@afteredit/plugin";
import writeFileAtomic from "write-file-atomic";
import { UserError } from "../../system/user-error.ts";
import { readTextIfExists, parseJsonLines } from "../../system/json-lines.ts";
import { ObjectStore } from "./object-store.ts";
import type { Step, ReplyRecord } from "./step.ts";

const FORMAT_VERSION = 1;
const GIT_CONFIG = "[core]\n\trepositoryformatversion = 0\n\tbare = true\n[gc]\n\tauto = 0\n";

/**
 * A work tree's checkpoints: a bare git repository with one JSON file per step. Writers must hold the lock on
 * `directory`.
 */
export class CheckpointStore {
  readonly directory: string;
  readonly objects: ObjectStore;

  constructor(stateDirectory: string) {
    this.directory = join(stateDirectory, "checkpoints");
    this.objects = new ObjectStore(join(this.directory, "objects"));
  }

  /**
   * Returns the id that identifies this store in a shared audit log, or undefined if no store exists. Throws on
   * another format version.
   */
  id(): string | undefined {
    const file = join(this.directory, "format.json");
    if (!existsSync(file)) return undefined;
    const [{ version, id } = {}] = parseJsonLines<{ version?: number; id?: string }>(
      readTextIfExists(file).replaceAll("\n", ""),
    );
    if (version === FORMAT_VERSION) return id;
    if (version === undefined)
      throw new UserError(`${file} is damaged. Move its directory elsewhere to start a new history.`);
    throw new UserError(
      `The checkpoints in ${this.directory} have format version ${version}, but this release supports only version ${FORMAT_VERSION}. Update afteredit.`,
    );
  }

  create(): string {
    for (const directory of ["objects", "refs/steps", "steps"])
      mkdirSync(join(this.directory, directory), { recursive: true, mode: 0o700 });
    const id = randomUUID();
    this.#writeFile("HEAD", "ref: refs/heads/none\n");
    this.#writeFile("config", GIT_CONFIG);
    this.#writeFile("format.json", `${JSON.stringify({ version: FORMAT_VERSION, id })}\n`, true);
    return id;
  }

  /** In ascending order. */
  listStepNumbers(): number[] {
    return readDirectoryNames(join(this.directory, "steps"))
      .flatMap((name) => (/^\d+\.json$/.test(name) ? parseInt(name) : []))
      .sort((a, b) => a - b);
  }

  hasStep(step: number): boolean {
    return existsSync(this.#getStepFile(step));
  }

  /** Returns undefined if the step is missing or corrupt. */
  readStep(step: number): Step | undefined {
    return parseJsonLines<Step>(readTextIfExists(this.#getStepFile(step)))[0];
  }

  writeStep(step: Step, shouldSync = false): void {
    if (step.objects) {
      step.objects = this.objects.writeStepCommits(step);
      writeFileSync(join(this.directory, "refs/steps", String(step.step)), `${step.objects[0] ?? ""}\n`, {
        mode: 0o600,
      });
    }
    this.#writeFile(`steps/${step.step}.json`, `${JSON.stringify(step)}\n`, shouldSync);
  }

  setVerdict(step: Step, verdict: Step["verdict"]): void {
    this.#writeFile(`steps/${step.step}.json`, `${JSON.stringify({ ...step, verdict })}\n`);
  }

  readReplies(step: number): ReplyRecord[] {
    return parseJsonLines(readTextIfExists(this.getReplyFile(step)));
  }

  appendReply(step: number, reply: ReplyRecord): void {
    appendFileSync(this.getReplyFile(step), `\n${JSON.stringify(reply)}`, { mode: 0o600 });
  }

  getReplyFile(step: number): string {
    return join(this.directory, "steps", `${step}.told.jsonl`);
  }

  removeStep(step: number): void {
    for (const file of [
      this.getReplyFile(step),
      join(this.directory, "refs/steps", String(step)),
      this.#getStepFile(step),
    ])
      rmSync(file, { force: true });
  }

  #getStepFile(step: number): string {
    return join(this.directory, "steps", `${step}.json`);
  }

  #writeFile(name: string, text: string, fsync = false): void {
    writeFileAtomic.sync(join(this.directory, name), text, { mode: 0o600, fsync });
  }
}
