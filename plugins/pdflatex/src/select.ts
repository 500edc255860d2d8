import { basename, dirname, parse } from "node:path";
import {
  type Change,
  isInside,
  type Project,
  type Selection,
  type Target,
  logDiscardedError,
} from "@afteredit/plugin";
import { buildDocument, readRecording, type Recording } from "./build-document.ts";
import type { PrestartedEngine } from "./build/prestarted-engine.ts";
import { type BuildCommand, resolveBuildCommand } from "./command/resolve-command.ts";
import { findChangedFiles, replaceExtension } from "./files.ts";
import { listRootDocuments } from "./source/documents.ts";
import { readMagicRoot, type Outline, readOutline } from "./source/outline.ts";
import { RC_FILE_NAMES } from "./source/rc-file.ts";

interface Candidate {
  document: string;
  /** Undefined if it could not be resolved. The build then reports the error. */
  command?: BuildCommand;
  outline: Outline;
  recording?: Recording;
  /** The recorded inputs that have changed since the last build. */
  changed: string[];
  isRecorded?: boolean;
}

const FIGURE_OR_DATA = /\.(pdf|png|jpe?g|eps|mps|pgf|tikz|pdf_tex|csv|dat|txt|bst|bbx|cbx|def|cfg|clo)$/i;

export async function selectDocuments(
  project: Project,
  prestartedEngine: PrestartedEngine,
  changes: Change[],
): Promise<Selection[]> {
  const candidates: Candidate[] = [];
  for (const document of listRootDocuments(project)) {
    const command = await resolveBuildCommand(project, document).catch(logDiscardedError);
    const recording = readRecording(project, document);
    const outline = readOutline(document, command?.directory);
    candidates.push({
      document,
      command,
      recording,
      outline,
      changed: findChangedFiles(recording?.inputs ?? {}),
    });
  }
  const selections: Selection[] = [];
  for (const change of changes) {
    const { file, owned } = change;
    const readers = candidates.filter(
      ({ document, recording }) => file !== (recording?.pdfFile ?? replaceExtension(document, ".pdf")),
    );
    // An installed class or a search path can load a file that no source names.
    const isUnreferenced =
      owned && isInside(project.root, file) && !readers.some((item) => isReferencedBy(item, change));
    const targets: Target[] = [];
    for (const candidate of readers) {
      const why = await findSelectionReason(project, prestartedEngine, candidate, change, isUnreferenced);
      if (why) targets.push({ name: candidate.document, why });
    }
    const root = owned ? readMagicRoot(file) : undefined;
    selections.push({
      file,
      targets: targets.sort((a, b) => Number(b.name === root) - Number(a.name === root)),
    });
  }
  return selections;
}

/**
 * Returns why `candidate` must be built, if it must. Only a TeX run shows what a document reads: `\includeonly` or
 * `\iffalse` may skip a file that it names.
 */
async function findSelectionReason(
  project: Project,
  prestartedEngine: PrestartedEngine,
  candidate: Candidate,
  change: Change,
  isUnreferenced: boolean,
): Promise<string | undefined> {
  const { document, command, outline, recording, changed } = candidate;
  const { file, owned, deleted } = change;
  if (file === document) return "it is this document";
  if (RC_FILE_NAMES.includes(basename(file)) && isInside(dirname(file), document))
    return "it has this document's settings";
  const isOnlyChange = changed.every((other) => other === file);
  if (recording?.inputs[file] && (isOnlyChange || !owned || deleted)) return "its last build read it";

  const isCurrent = recording?.failed === false && changed.length === 0;
  const isDynamic = [...outline.values()].some(({ isDynamic }) => isDynamic);
  // An rc file can add search paths, and rules that generate an input from a source with another extension.
  const usesLatexmk = command?.latexmk !== undefined;
  const isRuleSource =
    usesLatexmk && [...outline.values()].some((scan) => hasStem(scan.names, parse(file).name));
  const mayReadImplicitly =
    isUnreferenced || isRuleSource || ((isDynamic || usesLatexmk) && (owned || FIGURE_OR_DATA.test(file)));
  if (!isReferencedBy(candidate, change) && (isCurrent || !mayReadImplicitly)) return undefined;
  if (deleted && namesFile(outline, file)) return "it names it";

  if (!candidate.isRecorded) {
    candidate.isRecorded = true;
    // One pass records the inputs. The real build continues from its auxiliary files.
    const build = await buildDocument(project, document, { prestartedEngine, maxPasses: 1 }).catch(
      logDiscardedError,
    );
    // If TeX cannot run, the real build reports the cause for this document only.
    const newRecording = build ? readRecording(project, document) : { inputs: {}, failed: true };
    Object.assign(candidate, { recording: newRecording, changed: [] });
  }
  if (candidate.recording?.inputs[file]) return "it reads it";
  return candidate.recording?.failed ? "it may read it, and does not build" : undefined;
}

function isReferencedBy({ document, outline, recording }: Candidate, { file, owned }: Change): boolean {
  return (
    recording?.inputs[file] !== undefined ||
    namesFile(outline, file) ||
    (owned && readMagicRoot(file) === document)
  );
}

function hasStem(fileNames: Set<string>, stem: string): boolean {
  return [...fileNames].some((name) => parse(name).name === stem);
}

function namesFile(outline: Outline, file: string): boolean {
  // TeX adds an extension only to sources and figures.
  const nameVariants =
    /\.(tex|bib|cls|sty)$/.test(file) || FIGURE_OR_DATA.test(file) ? [parse(file).name] : [];
  nameVariants.push(basename(file));
  return (
    outline.has(file) ||
    [...outline.values()].some((scan) => nameVariants.some((variant) => scan.names.has(variant)))
  );
}
