// The instrumentation that makes a module report which of its units execute, and the patterns that match it.

export const PROBE = "__aftereditProbe";

/** A property of `process`, the only object that is copied into every sandbox. */
export type Probe = (
  version: number,
  realmFunction: object,
  errorConstructor: ErrorConstructor,
) => (unit: number) => void;

export const LOOP_GUARD = "__aftereditLoopGuard";

/** A property of `process`, called before each iteration of a `while`, `do` or `for (;;)` loop. It may throw. */
export type LoopGuard = (version: number, loopIndex: number) => void;

export const PROBE_CALLS = /;__afteredit\((\d+),(\d+)\);/g;
export const LOOP_GUARD_CALLS = / if\(__aftereditLoop\(\d+,\d+\)\);else /g;

// Hoisted, so it is defined even if a circular import calls a function early. Without a probe, the calls do
// nothing.
const PROBE_HELPER = `\n;function __afteredit(v,u){(__afteredit.hit??=globalThis.process?.${PROBE}?.(v,__afteredit,globalThis.Error)??(()=>{}))(u)}\n`;
const LOOP_HELPER = `function __aftereditLoop(v,i){(__aftereditLoop.guard??=globalThis.process?.${LOOP_GUARD}??(()=>{}))(v,i)}\n`;

/** Whether `code` has an identifier that conflicts with the instrumentation. */
export function hasNameConflict(code: string): boolean {
  return /__afteredit(?:Loop)?\b|\b(?:var|let|const|function|class)\s+globalThis\b/.test(code);
}

/**
 * Inserts a probe call at each of `unitOffsets` and a loop guard call at each of `loopOffsets`. Line numbers are
 * preserved.
 */
export function instrumentCode(
  code: string,
  version: number,
  unitOffsets: number[],
  loopOffsets: number[],
): string {
  const insertions = [
    // A module with no statement may end in a comment.
    ...unitOffsets.map((offset, index) => ({
      offset,
      text: `${offset > code.length ? "\n" : ""};__afteredit(${version},${index});`,
    })),
    // This prefix is valid before any statement, so a loop body without braces needs no second insertion.
    ...loopOffsets.map((offset, index) => ({
      offset,
      text: ` if(__aftereditLoop(${version},${index}));else `,
    })),
  ].sort((a, b) => a.offset - b.offset);
  let [result, previousOffset] = ["", 0];
  for (const { offset, text } of insertions) {
    result += code.slice(previousOffset, offset) + text;
    previousOffset = offset;
  }
  return result + code.slice(previousOffset) + PROBE_HELPER + (loopOffsets.length > 0 ? LOOP_HELPER : "");
}
