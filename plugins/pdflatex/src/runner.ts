import { basename } from "node:path";
import { isFile, type Outcome, type Project, type Runner, type Unverified } from "@afteredit/plugin";
import { buildDocument } from "./build-document.ts";
import { PrestartedEngine } from "./build/prestarted-engine.ts";
import { prepareDelivery } from "./delivery.ts";
import { selectDocuments } from "./select.ts";

export function startLatex(project: Project): Runner {
  const prestartedEngine = new PrestartedEngine();
  return {
    stop: () => prestartedEngine.stop(),
    select: (changes) => selectDocuments(project, prestartedEngine, changes),
    async *run(documents, signal) {
      for (const document of documents) yield await buildTarget(project, prestartedEngine, document, signal);
    },
  };
}

async function buildTarget(
  project: Project,
  prestartedEngine: PrestartedEngine,
  target: string,
  signal: AbortSignal,
): Promise<Outcome> {
  if (!isFile(target)) return { target, checked: 0, findings: [], skipped: "deleted" };
  try {
    const build = await buildDocument(project, target, { signal, prestartedEngine });
    const { findings, failed, partial, pdf, unverified } = build;
    if (unverified) return { target, checked: 0, findings: [], unverified };
    if (failed) return { target, checked: 1, findings, ...(partial && { partial }) };
    if (isFile(pdf.from)) return { target, checked: 1, ...prepareDelivery(project, target, build) };
    const message = `${basename(target)} has no pages, so there is no PDF.`;
    return { target, checked: 0, findings, unverified: { reason: "not-covered", message } };
  } catch (error) {
    // A missing engine for one document must not affect the outcomes of the others.
    const { reason, message } = error as Partial<Unverified> & Error;
    if (reason === undefined) throw error;
    return { target, checked: 0, findings: [], unverified: { reason, message } };
  }
}
