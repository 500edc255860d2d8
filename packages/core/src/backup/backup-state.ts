import { join } from "node:path";
import * as z from "zod";
import { createJsonFormat, StateStore } from "../system/state-store.ts";

export type Recipient = "agent" | "user";

interface BackupData {
  /** The notices that are still to be delivered. */
  notices: Record<Recipient, string[]>;
  /** By tree path of a file that was reported: the digest of what the last run left there. */
  digests: Map<string, string>;
}

const storedSchema = z.object({
  agent: z.array(z.string()),
  user: z.array(z.string()),
  digests: z.array(z.tuple([z.string(), z.string()])),
});

const MAX_NOTICE_COUNT = 20;
const MAX_DIGEST_COUNT = 5000;

/** What has been reported of the checks' writes and what has not, persisted so that a server restart loses neither. */
export class BackupState {
  readonly #store: StateStore<z.infer<typeof storedSchema>>;
  #data: BackupData | undefined;

  constructor(stateDirectory: string) {
    this.#store = new StateStore(join(stateDirectory, "backups-1.json"), createJsonFormat(storedSchema));
  }

  get digests(): Map<string, string> {
    return this.#load().digests;
  }

  addNotice(text: string, recipients: Recipient[]): void {
    const { notices } = this.#load();
    for (const recipient of recipients)
      notices[recipient] = [...new Set([...notices[recipient], text])].slice(-MAX_NOTICE_COUNT);
  }

  /** Removes and returns the notices for `recipient`, oldest first. */
  takeNotices(recipient: Recipient): string[] {
    const texts = this.#load().notices[recipient].splice(0);
    if (texts.length > 0) this.save();
    return texts;
  }

  /** Without a writable state directory, the state lasts as long as the process. */
  save(): void {
    const { notices, digests } = this.#load();
    this.#store.save({ ...notices, digests: [...digests].slice(-MAX_DIGEST_COUNT) });
  }

  #load(): BackupData {
    if (this.#data) return this.#data;
    const { digests, ...notices } = this.#store.load() ?? { agent: [], user: [], digests: [] };
    return (this.#data = { notices, digests: new Map(digests) });
  }
}
