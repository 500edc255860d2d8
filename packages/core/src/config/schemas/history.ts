import * as z from "zod";

export const historySchema = z
  .strictObject({
    checkpoints: z
      .boolean()
      .default(true)
      .describe("Save the files that the agent changes, for diff and undo."),
    days: z.number().positive().default(30).describe("Days after which a checkpoint is deleted."),
    log: z
      .union([z.string().min(1), z.boolean()])
      .default(true)
      .describe(
        "The path of the audit log, or false to disable it. By default it is in the state directory.",
      ),
  })
  .prefault({});
