import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { getJson, buildUrl } from "../api.ts";
import { useAsyncValue } from "../async-state.ts";
import { ErrorNotice } from "../components.tsx";
import type { EditLocation, Output } from "../api-types.ts";
import { PdfPage } from "./pdf-page.tsx";
import { openPdf, type Pdf } from "./pdf.ts";

// The gap between and around pages. Must match preview.css.
const PAGE_GAP_PX = 12;
const MAX_FIT_SCALE = 1.6;
const ZOOM_FACTORS = [0.5, 0.75, 1, 1.5, 2, 3];

/** The scroll position in pages, keyed by output path. It persists while another view is shown. */
const scrollPositions = new Map<string, number>();

export function PdfView({
  output,
  historyVersion,
  picker,
}: {
  output: Output;
  historyVersion: string;
  picker: VNode;
}): VNode {
  const { path, version, unavailableReason } = output;
  const scrollContainer = useRef<HTMLDivElement>(null);
  const expectedTop = useRef(0);
  const [size, setSize] = useState({ width: 0, height: 0 });
  const [top, setTop] = useState(0);
  const [zoom, setZoom] = useState(1);
  const [isFollowingEdits, setFollowingEdits] = useState(!scrollPositions.has(path));

  // If the file is missing or partially written, the last valid PDF remains visible.
  const lastValidPdf = useRef<Pdf>(undefined);
  const { value: pdf, error } = useAsyncValue(async () => {
    if (version !== undefined)
      lastValidPdf.current = await openPdf(buildUrl("api/output", { path, version }));
    return lastValidPdf.current;
  }, [version]);
  useEffect(() => pdf?.close, [pdf]);
  const { value: loadedEdit } = useAsyncValue(async () => {
    return pdf && { pdf, location: await getJson<EditLocation | null>("edited", { path }) };
  }, [pdf, historyVersion]);
  const edit = loadedEdit?.pdf === pdf ? loadedEdit?.location : undefined;

  const pages = pdf?.pages ?? [];
  const maxPageWidth = pages.reduce((maximum, { width }) => Math.max(maximum, width), 1);
  const scale = zoom * Math.min(MAX_FIT_SCALE, Math.max(size.width - 2 * PAGE_GAP_PX, 100) / maxPageWidth);
  const pageTops = [PAGE_GAP_PX];
  for (const { height } of pages) pageTops.push((pageTops.at(-1) ?? 0) + height * scale + PAGE_GAP_PX);
  const getPageTop = (index: number): number => pageTops[Math.min(index, pages.length)] ?? 0;
  const findPageIndex = (y: number): number =>
    Math.max(
      0,
      pages.findLastIndex((_, index) => getPageTop(index) <= y),
    );
  const getPageExtent = (index: number): number => getPageTop(index + 1) - getPageTop(index) || 1;

  const recordScrollPosition = (y: number): void => {
    scrollPositions.set(
      path,
      findPageIndex(y) + (y - getPageTop(findPageIndex(y))) / getPageExtent(findPageIndex(y)),
    );
    setTop((expectedTop.current = y));
  };
  const scrollTo = (y: number): void => {
    if (!scrollContainer.current) return;
    scrollContainer.current.scrollTop = y;
    recordScrollPosition(scrollContainer.current.scrollTop);
  };
  const onScroll = (y: number): void => {
    if (Math.abs(y - expectedTop.current) < 1) return;
    setFollowingEdits(false);
    recordScrollPosition(y);
  };

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry) setSize({ width: entry.target.clientWidth, height: entry.target.clientHeight });
    });
    if (scrollContainer.current) observer.observe(scrollContainer.current);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    const position = scrollPositions.get(path);
    if (!pdf || position === undefined) return;
    const index = Math.max(0, Math.floor(position));
    scrollTo(getPageTop(index) + (position - index) * getPageExtent(index));
  }, [pdf, scale, size.height]);
  const [region] = edit?.regions ?? [];
  useLayoutEffect(() => {
    if (!isFollowingEdits || !region) return;
    const y = getPageTop(region.page - 1) + region.top * scale;
    const { current } = expectedTop;
    if (y < current || y > current + size.height * 0.8) scrollTo(y - size.height / 3);
  }, [isFollowingEdits, edit?.step, region?.page, region?.top]);

  return (
    <>
      <div class="bar row">
        {picker}
        <span class="muted end">
          {pdf && `Page ${findPageIndex(top + size.height / 3) + 1} of ${pages.length}`}
        </span>
        <select
          aria-label="Zoom"
          value={zoom}
          onChange={(event) => setZoom(Number(event.currentTarget.value))}
        >
          {ZOOM_FACTORS.map((factor) => (
            <option key={factor} value={factor}>
              {factor === 1 ? "Fit" : `${factor * 100}%`}
            </option>
          ))}
        </select>
        <label class="row" title={edit ? `Step ${edit.step}: ${edit.file}:${edit.line}` : undefined}>
          <input
            type="checkbox"
            checked={isFollowingEdits}
            onChange={(event) => setFollowingEdits(event.currentTarget.checked)}
          />
          Follow edits
        </label>
      </div>
      <ErrorNotice
        text={error && output.errors.length === 0 ? `${path} cannot be read: ${error}` : undefined}
      />
      <div
        class="pages"
        ref={scrollContainer}
        tabIndex={0}
        role="document"
        aria-label={path}
        onScroll={(event) => onScroll(event.currentTarget.scrollTop)}
      >
        {!pdf && <p class="empty">{unavailableReason}</p>}
        {pages.map((pageInfo, index) => (
          <PdfPage
            key={index}
            pageInfo={pageInfo}
            scale={scale}
            isNearViewport={
              getPageTop(index + 1) > top - size.height && getPageTop(index) < top + 2 * size.height
            }
            regions={edit?.regions.filter(({ page }) => page === index + 1) ?? []}
          />
        ))}
      </div>
    </>
  );
}
