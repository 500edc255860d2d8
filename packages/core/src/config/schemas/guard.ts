import * as z from "zod";

const globs = z.array(z.string().min(1)).default([]);

export const guardSchema = z
  .strictObject({
    deny: globs.describe("Globs of further files that the agent may neither read nor write."),
    allow: globs.describe("Globs of files that the agent may access even if a rule denies them."),
    lintBeforeWrite: z
      .boolean()
      .default(false)
      .describe("Deny a write or edit whose text would add a lint error."),
  })
  .prefault({})
  .describe(
    "What the agent may not touch. `.env*` files, private keys and credential files are denied by default.",
  );
