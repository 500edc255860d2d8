import * as z from "zod";

export const commitSchema = z
  .strictObject({
    onStop: z
      .boolean()
      .default(false)
      .describe("Commit the agent's files when it stops and the checks allow it."),
    push: z.boolean().default(false).describe("Push that commit."),
  })
  .prefault({});
