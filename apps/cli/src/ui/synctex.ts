// Parses the SyncTeX records that map a source line to a page and a vertical position.
import type { PageRegion } from "@afteredit/ui/api-types";

export interface SynctexSource {
  /** The path as TeX opened it. */
  name: string;
  regionsByLine: Map<number, PageRegion[]>;
}

// TeX scaled points per PDF point.
const SCALED_POINTS_PER_POINT = 65781.76;
// Fields: kind, input, line, [column], x, y, and for a box its width, height and depth. `=` repeats the previous
// y.
const RECORD_PATTERN = /^([[(vhxkg$r])(\d+),(\d+)(?:,-?\d+)?:-?\d+,(-?\d+|=)(?::-?\d+,(-?\d+),(-?\d+))?/;
const LINE_HEIGHT = 9;
const LINE_DEPTH = 3;
// How many lines before and after an edit to search if the edited lines produce no output.
const MAX_LINE_DISTANCE = 12;

/** Skips unrecognized lines, so a truncated file yields the records that it contains. */
export function parseSynctex(text: string): SynctexSource[] {
  const sources = new Map<string, SynctexSource>();
  const header = { Magnification: 1000, Unit: 1, "Y Offset": 0 };
  let page = 0;
  let y = 0;
  for (const recordText of text.split(/\r?\n/)) {
    const [, kind, tag = "", line, yField] = RECORD_PATTERN.exec(recordText) ?? [];
    if (kind === undefined) {
      const [, input, name] = /^Input:(\d+):(.+)/s.exec(recordText) ?? [];
      if (input !== undefined && name !== undefined) sources.set(input, { name, regionsByLine: new Map() });
      const [, key, value] = /^(Magnification|Unit|Y Offset):(-?\d+)$/.exec(recordText) ?? [];
      if (key !== undefined) header[key as keyof typeof header] = Number(value);
      if (/^[{}]\d+$/.test(recordText)) page = recordText.startsWith("{") ? Number(recordText.slice(1)) : 0;
      continue;
    }
    if (yField !== "=") y = Number(yField);
    // A box has the line number at which it was closed, and so does the kern or mark that ends a paragraph. Glue
    // between words and math nodes have accurate line numbers.
    const regionsByLine = sources.get(tag)?.regionsByLine;
    if (!regionsByLine || page === 0 || !"g$x".includes(kind)) continue;
    const baseline =
      ((y * header.Magnification) / 1000 + header["Y Offset"]) * (header.Unit / SCALED_POINTS_PER_POINT);
    const region = { page, top: baseline - LINE_HEIGHT, bottom: baseline + LINE_DEPTH };
    const regions = regionsByLine.get(Number(line)) ?? [];
    if (regions.at(-1)?.page !== page || regions.at(-1)?.top !== region.top) regions.push(region);
    regionsByLine.set(Number(line), regions);
  }
  return [...sources.values()];
}

/** Returns the regions in which `lines` were typeset, in document order, with adjacent regions merged. */
export function findRegions(sources: SynctexSource[], lines: number[]): PageRegion[] {
  const getRegions = (line: number): PageRegion[] =>
    sources.flatMap((source) => source.regionsByLine.get(line) ?? []);
  let matches = lines.flatMap(getRegions);
  for (let distance = 1; matches.length === 0 && distance <= MAX_LINE_DISTANCE; distance++)
    matches = lines.flatMap((line) => [...getRegions(line + distance), ...getRegions(line - distance)]);
  const merged: PageRegion[] = [];
  for (const region of matches.sort((a, b) => a.page - b.page || a.top - b.top)) {
    const last = merged.at(-1);
    if (last?.page === region.page && region.top <= last.bottom + LINE_DEPTH) last.bottom = region.bottom;
    else merged.push({ ...region });
  }
  return merged;
}
