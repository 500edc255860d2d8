// Persists the result of the last build of each declared output. The preview needs it after the check state has
// dropped the target.
import { join } from "node:path";
import { readDirectoryNames } from "@afteredit/plugin";
import { createJsonFormat, StateStore } from "../system/state-store.ts";
import { isError, type RunResult } from "./run-result.ts";
import { computeShortHash } from "../system/paths.ts";

export interface BuildRecord {
  /** The check id. Undefined for the build of a rule. */
  check?: string;
  /** Absolute paths of the outputs. The preview shows the first. */
  files: string[];
  errors: { message: string; file?: string; line?: number }[];
}

const BUILDS_DIRECTORY = "builds";
const MAX_ERRORS = 10;

export function recordCheckBuild(stateDirectory: string, check: string, result: RunResult): void {
  const { target, outputs = [], findings, unverified } = result;
  const errors = [...findings.filter(isError), ...(unverified ? [unverified] : [])].slice(0, MAX_ERRORS);
  if (outputs.length === 0 && errors.length === 0) return;
  const store = createStore(stateDirectory, computeShortHash(`${check}\0${target}`));
  const files = outputs.length > 0 ? outputs.map(({ to }) => to) : store.load()?.files;
  if (files) saveIfChanged(store, { check, files, errors });
}

export function recordRuleBuild(stateDirectory: string, output: string, error?: string): void {
  saveIfChanged(createStore(stateDirectory, computeShortHash(output)), {
    files: [output],
    errors: error ? [{ message: error }] : [],
  });
}

export function readBuildRecords(stateDirectory: string): BuildRecord[] {
  // The name of a temporary file, which a killed writer may leave, has a dot.
  return readDirectoryNames(join(stateDirectory, BUILDS_DIRECTORY))
    .filter((name) => !name.includes("."))
    .flatMap((name) => createStore(stateDirectory, name).load() ?? []);
}

function createStore(stateDirectory: string, name: string): StateStore<BuildRecord> {
  return new StateStore(join(stateDirectory, BUILDS_DIRECTORY, name), createJsonFormat());
}

/** Ignores write errors: the record is a cache, and the next build declares the output again. */
function saveIfChanged(store: StateStore<BuildRecord>, record: BuildRecord): void {
  if (JSON.stringify(store.load()) !== JSON.stringify(record)) store.save(record);
}
