import type { Sample, SampleEdit } from "./sample.ts";
import type { Files } from "./scratch.ts";

export interface EditStep {
  label: string;
  files: Files;
  /** The edit that this step applies. Undefined if the step reverts an edit. */
  appliedEdit?: SampleEdit;
  /** The edits in effect after this step. */
  activeEdits: SampleEdit[];
}

/**
 * Applies and reverts each edit, in an order determined by `seed`. At most one breaking edit is active, so none
 * masks another.
 */
export function createEditSequence({ edits, files }: Sample, seed: number): EditStep[] {
  const random = createRandomGenerator(seed);
  const pendingEdits = [...edits];
  const activeEdits: SampleEdit[] = [];
  const steps: EditStep[] = [];
  while (pendingEdits.length + activeEdits.length > 0) {
    const isBroken = activeEdits.some(({ breaks }) => breaks);
    const choices = [...pendingEdits.filter(({ breaks }) => !breaks || !isBroken), ...activeEdits];
    const edit = choices[Math.floor(random() * choices.length)];
    if (!edit) break;
    if (activeEdits.includes(edit)) {
      activeEdits.splice(activeEdits.indexOf(edit), 1);
      const revertedFiles = Object.fromEntries(
        Object.keys(edit.files).map((file) => [file, files[file] ?? null]),
      );
      steps.push({ label: `revert: ${edit.name}`, files: revertedFiles, activeEdits: [...activeEdits] });
    } else {
      activeEdits.push(...pendingEdits.splice(pendingEdits.indexOf(edit), 1));
      steps.push({ label: edit.name, files: edit.files, appliedEdit: edit, activeEdits: [...activeEdits] });
    }
  }
  return steps;
}

/** The Park-Miller pseudorandom number generator. */
function createRandomGenerator(seed: number): () => number {
  const modulus = 2 ** 31 - 1;
  let state = ((Math.abs(seed) * 7919) % (modulus - 1)) + 1;
  return () => (state = (state * 48271) % modulus) / modulus;
}
