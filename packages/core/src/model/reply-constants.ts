// Constants that apply to every reply. The hook client loads this module on each call to merge replies, so it has
// no imports.

/** In order of precedence: the first verdict that applies wins. */
export const VERDICTS = ["failed", "pending", "unverified", "nothing-new", "passed"] as const;

export const MAX_REPLY_LENGTH = 2000;
