// The state that the page polls several times per second. Expensive parts are cached until a `stat` signature
// changes.
import { basename, join } from "node:path";
import {
  readLastHook,
  getErrorMessage,
  loadHistorySettings,
  getStatus,
  createWorkspace,
  type WorkspacePaths,
} from "@afteredit/core";
import { CONFIG_FILE, computeShortHash } from "@afteredit/core/paths";
import { readDirectoryNames } from "@afteredit/plugin";
import type { Output, PageState } from "@afteredit/ui/api-types";
import { getPluginCatalog, getDistPath } from "../installation.ts";
import { maskErrors, listOutputs } from "./outputs.ts";
import { computeStatSignature } from "./stat-signature.ts";

type CheckStatus = Pick<PageState, "openChecks" | "configError"> & { vendored: string[] };

export class StateReader {
  readonly #workspacePaths: WorkspacePaths;
  #statusCache: { signature: string; status: Promise<CheckStatus> } | undefined;
  #maskedOutputCache: { text: string; outputs: Output[] } | undefined;

  constructor(workspacePaths: WorkspacePaths) {
    this.#workspacePaths = workspacePaths;
  }

  /** Returns undefined if the state's version still equals `knownVersion`. */
  async readIfChanged(knownVersion: string): Promise<{ version: string; state: PageState } | undefined> {
    const { worktreeRoot, stateDirectory } = this.#workspacePaths;
    const configVersion = computeStatSignature(join(worktreeRoot, CONFIG_FILE));
    const signature =
      configVersion +
      computeStatSignature(...readDirectoryNames(stateDirectory).map((name) => join(stateDirectory, name)));
    if (this.#statusCache?.signature !== signature)
      this.#statusCache = { signature, status: readCheckStatus(this.#workspacePaths) };
    const { openChecks, configError, vendored } = await this.#statusCache.status;
    const state: PageState = {
      project: basename(worktreeRoot),
      historyVersion: computeHistoryVersion(this.#workspacePaths),
      configVersion,
      lastHookTime: readLastHook(this.#workspacePaths)?.time,
      openChecks,
      configError,
      outputs: this.#maskOutputs(listOutputs(this.#workspacePaths), vendored),
    };
    const version = computeShortHash(JSON.stringify(state));
    return version === knownVersion ? undefined : { version, state };
  }

  /** Caches the result, because masking reads every guarded file. */
  #maskOutputs(outputs: Output[], vendored: string[]): Output[] {
    const text = JSON.stringify(outputs);
    const maskOutput = (output: Output): Output => ({
      ...output,
      errors: maskErrors(this.#workspacePaths.worktreeRoot, output.errors, vendored),
    });
    if (this.#maskedOutputCache?.text !== text)
      this.#maskedOutputCache = { text, outputs: outputs.map(maskOutput) };
    return this.#maskedOutputCache.outputs;
  }
}

export function computeHistoryVersion(workspacePaths: WorkspacePaths): string {
  return computeStatSignature(
    loadHistorySettings(workspacePaths).logFile,
    join(workspacePaths.stateDirectory, "checkpoints", "steps"),
  );
}

/** Reads the last saved check state. The temporary workspace starts no tool and saves nothing. */
async function readCheckStatus(workspacePaths: WorkspacePaths): Promise<CheckStatus> {
  const workspace = createWorkspace({
    ...workspacePaths,
    catalog: getPluginCatalog(),
    workerEntry: getDistPath("worker.mjs"),
    isServer: false,
  });
  const configStatus = await workspace.projectLoader.loadConfig().then(
    ({ vendored }) => ({ vendored }),
    (error: unknown) => ({ vendored: [], configError: getErrorMessage(error) }),
  );
  return { ...configStatus, openChecks: (await getStatus(workspace)).open };
}
