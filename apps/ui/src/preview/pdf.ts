// Wraps pdf.js, which is loaded only when a PDF is shown.
import type * as PdfJs from "pdfjs-dist";
import { sendRequest, buildUrl } from "../api.ts";

export interface Pdf {
  /** Sizes are in PDF points. */
  pages: { page: PdfJs.PDFPageProxy; width: number; height: number }[];
  close: () => void;
}

const MAX_PIXELS = 16_000_000;

let pdfJsPromise: Promise<{ pdfjs: typeof PdfJs; worker: PdfJs.PDFWorker }> | undefined;

function loadPdfJs(): NonNullable<typeof pdfJsPromise> {
  return (pdfJsPromise ??= (import(buildUrl("pdfjs/pdf.js")) as Promise<typeof PdfJs>).then((pdfjs) => {
    pdfjs.GlobalWorkerOptions.workerSrc = buildUrl("pdfjs/worker.js");
    return { pdfjs, worker: new pdfjs.PDFWorker() };
  }));
}

export async function openPdf(url: string): Promise<Pdf> {
  const [{ pdfjs, worker }, data] = await Promise.all([
    loadPdfJs(),
    sendRequest(url).then((response) => response.arrayBuffer()),
  ]);
  const directory = buildUrl("pdfjs/");
  const task = pdfjs.getDocument({ data, worker, standardFontDataUrl: directory, wasmUrl: directory });
  const close = (): void => void task.destroy();
  try {
    const document = await task.promise;
    const pages = Array.from({ length: document.numPages }, async (_, index) => {
      const page = await document.getPage(index + 1);
      const { width, height } = page.getViewport({ scale: 1 });
      return { page, width, height };
    });
    return { pages: await Promise.all(pages), close };
  } catch (error) {
    close();
    throw error;
  }
}

/**
 * Returns the page's canvas and selectable text layer. Both are rendered off-screen, so a rebuild does not
 * flicker.
 */
export async function drawPage(
  page: PdfJs.PDFPageProxy,
  scale: number,
  signal: AbortSignal,
): Promise<HTMLElement[]> {
  const { pdfjs } = await loadPdfJs();
  const viewport = page.getViewport({ scale });
  const pixelRatio = Math.min(devicePixelRatio, Math.sqrt(MAX_PIXELS / (viewport.width * viewport.height)));
  const canvasViewport = page.getViewport({ scale: scale * pixelRatio });
  const canvas = Object.assign(document.createElement("canvas"), {
    width: canvasViewport.width,
    height: canvasViewport.height,
  });
  const container = Object.assign(document.createElement("div"), { className: "text-layer" });
  container.style.setProperty("--total-scale-factor", String(scale));
  signal.throwIfAborted();
  const renderTask = page.render({ canvas, viewport: canvasViewport });
  signal.addEventListener("abort", () => renderTask.cancel());
  await renderTask.promise;
  await new pdfjs.TextLayer({ textContentSource: await page.getTextContent(), container, viewport }).render();
  signal.throwIfAborted();
  return [canvas, container];
}
