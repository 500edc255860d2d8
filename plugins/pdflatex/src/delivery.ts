// Decides whether the PDF of a successful build may replace the existing one.
import { existsSync, mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import {
  computeFingerprint,
  listAncestorDirectories,
  isFile,
  isInside,
  type Outcome,
  type Project,
  readText,
} from "@afteredit/plugin";
import { type DocumentBuild, getCacheDirectory } from "./build-document.ts";
import { readJson, replaceExtension } from "./files.ts";
import { parseLogWarnings } from "./log/parse-log.ts";

/** A PDF that this plugin built, with the inputs that it lacks. */
interface DeliveredPdf {
  digest: string;
  missingFiles: string[];
}

// More than one, because the core discards the outputs of a cancelled run and `undo` restores earlier ones.
const MAX_HISTORY_LENGTH = 50;

export function prepareDelivery(
  project: Project,
  document: string,
  build: DocumentBuild,
): Pick<Outcome, "findings" | "outputs"> {
  const { pdf, synctexFile, findings, log = "" } = build;
  const skipDelivery = (cause: string): Pick<Outcome, "findings"> => {
    const message = `${relative(project.tree, pdf.to)} was not updated: ${cause}`;
    return {
      findings: [{ severity: "warning", rule: "pdf-not-updated", file: document, message }, ...findings],
    };
  };
  const existingAncestor = listAncestorDirectories(dirname(pdf.to)).find(existsSync) ?? project.tree;
  if (!isInside(realpathSync(project.tree), realpathSync(existingAncestor)))
    return skipDelivery("the output directory is outside the work tree.");

  const historyFile = join(getCacheDirectory(project, document), "delivered.json");
  const history = (readJson(historyFile) ?? []) as DeliveredPdf[];
  const citations = listUndefinedCitations(log);
  const missingFiles = [...build.missingFiles, ...listMissingSources(log)];
  if (isFile(pdf.to) && citations.length + missingFiles.length > 0) {
    const { digest } = computeFingerprint(pdf.to);
    const delivered = history.find((entry) => entry.digest === digest);
    const projectLog = delivered ? "" : readText(build.projectLogFile);
    // If this plugin built the existing PDF, a new undefined citation comes from an edit and not from a missing step.
    const knownCitations = delivered ? citations : listUndefinedCitations(projectLog);
    const isKnownFile = (name: string): boolean =>
      delivered?.missingFiles.includes(name) ?? projectLog.includes(`No file ${name}`);
    const unresolved = [
      ...missingFiles.filter((name) => !isKnownFile(name)),
      ...citations.filter((key) => !knownCitations.includes(key)).map((key) => `the citation "${key}"`),
    ];
    if (unresolved.length > 0)
      return skipDelivery(
        `the new build lacks ${unresolved.slice(0, 3).join(", ")}, which the existing PDF may contain.`,
      );
  }

  const entry: DeliveredPdf = { digest: computeFingerprint(pdf.from).digest, missingFiles };
  writeFileSync(historyFile, JSON.stringify([entry, ...history].slice(0, MAX_HISTORY_LENGTH)));
  mkdirSync(dirname(pdf.to), { recursive: true });
  const synctex = { from: synctexFile, to: replaceExtension(pdf.to, ".synctex.gz") };
  return { findings, outputs: isFile(synctexFile) ? [pdf, synctex] : [pdf] };
}

function listUndefinedCitations(log: string): string[] {
  return listWarningSubjects(log, "undefined-citation");
}

/** Returns missing `\include` files, and the missing bibliography of a document with citations. */
function listMissingSources(log: string): string[] {
  const bibliography =
    listUndefinedCitations(log).length > 0 ? /^No file (.+\.bbl)\.$/m.exec(log)?.[1] : undefined;
  return [
    ...listWarningSubjects(log, "missing-include").map((name) => `${name}.tex`),
    ...(bibliography ? [bibliography] : []),
  ];
}

function listWarningSubjects(log: string, rule: string): string[] {
  return [
    ...new Set(
      parseLogWarnings(log).flatMap((warning) => (warning.rule === rule ? (warning.subject ?? []) : [])),
    ),
  ];
}
