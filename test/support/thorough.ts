/**
 * Set by `npm run test:all`, which adds the tests that exceed CI's time limit, such as those of older tool majors.
 */
export const isThorough = Boolean(process.env.THOROUGH);

/** Filters `[title, toolchain]` pairs: the toolchain "previous" runs only if THOROUGH is set. */
export const selectToolchains = (toolchains) =>
  toolchains.filter(([, toolchain]) => isThorough || toolchain !== "previous");

/** Returns the first `defaultCount` of `variants`, which all test one behaviour, or all of them if THOROUGH is set. */
export const selectVariants = (variants, defaultCount = 1) =>
  isThorough ? variants : variants.slice(0, defaultCount);
