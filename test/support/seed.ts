/** Makes property tests and the conformance edit sequences reproducible. Set SEED to use another value. */
export const seed = Number(process.env.SEED ?? 1);
