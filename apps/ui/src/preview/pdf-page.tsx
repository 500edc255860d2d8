import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { getErrorMessage } from "../api.ts";
import type { PageRegion } from "../api-types.ts";
import { drawPage, type Pdf } from "./pdf.ts";

interface Props {
  pageInfo: Pdf["pages"][number];
  scale: number;
  /** Only pages near the viewport are rendered, so the rendering cost does not depend on the page count. */
  isNearViewport: boolean;
  regions: PageRegion[];
}

export function PdfPage({ pageInfo: { page, width, height }, scale, isNearViewport, regions }: Props): VNode {
  const container = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const abortController = new AbortController();
    if (!isNearViewport) container.current?.replaceChildren();
    else
      drawPage(page, scale, abortController.signal).then(
        (layers) => container.current?.replaceChildren(...layers),
        (error: unknown) =>
          abortController.signal.aborted || container.current?.replaceChildren(getErrorMessage(error)),
      );
    return () => abortController.abort();
  }, [page, scale, isNearViewport]);
  const toPixels = (points: number): string => `${points * scale}px`;
  return (
    <div
      class="page"
      role="group"
      aria-label={`Page ${page.pageNumber}`}
      style={{ width: toPixels(width), height: toPixels(height) }}
    >
      <div class="layers" ref={container} />
      {regions.map(({ top, bottom }) => (
        <div
          key={top}
          class="edit-highlight"
          style={{ top: toPixels(top), height: toPixels(bottom - top) }}
        />
      ))}
    </div>
  );
}
