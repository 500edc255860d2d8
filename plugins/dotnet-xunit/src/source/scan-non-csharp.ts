import type { SourceScan } from "./scan-csharp.ts";

export const NON_CSHARP_SOURCE = /\.(razor|cshtml|a?xaml|fs|vb)$/;

/** Scans a source that is not C#. Its declarations are unknown, so any name that it uses may affect any test. */
export function scanNonCSharp(text: string): SourceScan {
  const referencedNames = new Set(text.match(/[\p{L}_][\p{L}\p{N}\p{M}_]*/gu));
  return { types: [], members: [], referencedNames, isGlobal: true, hasEntryPoint: false, isBalanced: true };
}
