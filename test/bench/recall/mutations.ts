import { createHash } from "node:crypto";
import { findConstantEdits, findDataEdits, findExportEdits, findOperatorEdits } from "./edits.ts";

const TEST_DIRECTORY = /(^|[/.])_*(tests?|testing|testdata|specs?|fixtures?|mocks|snapshots)_*\//i;
const SETUP = /(^|\/)(conftest\.py|(jest|vitest)\.setup\.\w+|setupTests\.\w+)$/;
// Code that no suite is meant to cover would only dilute the figures.
const EXCLUDED_PATH =
  /(^|\/)(\.|(docs?|examples?|samples?|scripts|misc|vendor|dist|[\w.]*benchmarks?)\/|(setup|noxfile)\.py$|[^/]*\.(config\.\w+|d\.ts)$)/i;
const DATA = /\/.*\.(json|ya?ml|txt|csv|xml|html|sql|snap|golden|tmpl|resx)$/;
const NOT_DATA = /\.(md|csproj|props|targets)$|(^|\/)(package|tsconfig[^/]*)\.json$/;

const createDeletion = () => [{ deleted: true }];

/** For each kind of mutation: the role of the files that it applies to, then the functions that find its edits. */
const MUTATORS = {
  operator: ["source", findOperatorEdits],
  constant: ["source", findConstantEdits],
  export: ["source", findExportEdits],
  "deleted file": ["source", createDeletion],
  "data or fixture": ["data", findDataEdits, findDataEdits, createDeletion],
  "setup or helper": ["helper", findOperatorEdits, findConstantEdits, findExportEdits, createDeletion],
  "deleted test": ["test", createDeletion],
};
export const KINDS = Object.keys(MUTATORS);
const KIND_ROTATION = [...KINDS, "operator", "constant", "data or fixture", "operator", "data or fixture"];
const MAX_TRIES = 200;

export function getFileRole(file, language) {
  if (EXCLUDED_PATH.test(file)) return undefined;
  const isInTestDirectory = TEST_DIRECTORY.test(file);
  if (!language.source.test(file))
    return (isInTestDirectory || DATA.test(file)) && !NOT_DATA.test(file) ? "data" : undefined;
  if (language.test.test(file)) return "test";
  return isInTestDirectory || SETUP.test(file) ? "helper" : "source";
}

/**
 * Returns up to `count` distinct mutations, rotating through the kinds. A mutation's `text` is null if it deletes
 * its file. The result is deterministic for `files` and `seed`, and a larger `count` only appends to it.
 */
export function generateMutations(files, language, seed, count) {
  let drawCount = 0;
  const pickRandom = (list) =>
    list[createHash("sha256").update(`${seed} ${drawCount++}`).digest().readUInt32BE() % list.length];
  const mutations = new Map();

  const addMutation = (kind) => {
    const [role, ...editFinders] = MUTATORS[kind];
    const candidates = Object.keys(files)
      .filter((file) => getFileRole(file, language) === role)
      .sort();
    for (let tries = 0; tries < MAX_TRIES && candidates.length > 0; tries++) {
      const file = pickRandom(candidates);
      const edit = pickRandom(pickRandom(editFinders)(files[file], language));
      const mutation = edit && { kind, file, ...applyEdit(file, files[file], edit) };
      if (mutation && !mutations.has(mutation.name)) return mutations.set(mutation.name, mutation);
    }
    return undefined;
  };

  const exhaustedKinds = new Set();
  for (let turn = 0; mutations.size < count && exhaustedKinds.size < KINDS.length; turn++) {
    const kind = KIND_ROTATION[turn % KIND_ROTATION.length];
    if (!exhaustedKinds.has(kind) && !addMutation(kind)) exhaustedKinds.add(kind);
  }
  return [...mutations.values()];
}

function applyEdit(file, text, { deleted, offset, from, to }) {
  if (deleted) return { name: `${file} deleted`, text: null };
  const before = text.slice(0, offset);
  const location = `${before.split("\n").length}:${offset - before.lastIndexOf("\n")}`;
  return {
    name: `${file}:${location} ${from} -> ${to}`,
    text: before + to + text.slice(offset + from.length),
  };
}
