/**
 * Returns an apply_patch text that replaces the line `from` with `to`, or adds a one-line file if `from` is
 * undefined.
 */
export function formatPatch(file, from, to) {
  const body =
    from === undefined ? `*** Add File: ${file}\n+${to}` : `*** Update File: ${file}\n@@\n-${from}\n+${to}`;
  return `*** Begin Patch\n${body}\n*** End Patch`;
}
