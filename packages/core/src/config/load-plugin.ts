import { pathToFileURL } from "node:url";
import { API_VERSION, computeFingerprint, type Plugin } from "@afteredit/plugin";
import * as z from "zod";
import { getErrorMessage, UserError } from "../system/user-error.ts";
import { importPlugin } from "./import-plugin.ts";

export interface LoadedPlugin extends Plugin {
  /** Includes the digest of the module, so that importing it again after an edit bypasses the module cache. */
  url: string;
}

const globsSchema = z.array(z.string().min(1));
const pluginSchema = z.object({
  name: z.string().min(1),
  vendored: globsSchema.optional(),
  checks: z
    .array(
      z.object({
        id: z.string().min(1),
        kind: z.enum(["format", "lint", "build", "test"]),
        files: globsSchema,
        inputs: globsSchema.optional(),
        roots: globsSchema.optional(),
        config: globsSchema.optional(),
        invocation: z
          .object({
            prefixes: z.array(globsSchema.min(1)).min(1),
            validate: z.custom((value) => typeof value === "function", "expected a function"),
          })
          .optional(),
        start: z.custom((value) => typeof value === "function", "expected a function"),
      }),
    )
    .min(1),
});

export async function loadPlugin(module: string): Promise<LoadedPlugin> {
  const url = `${pathToFileURL(module).href}?${computeFingerprint(module).digest}`;
  const plugin = await importPlugin(url).catch((error: unknown) => {
    throw new UserError(`the plugin does not load: ${getErrorMessage(error)}`);
  });
  if (plugin?.api !== undefined && plugin.api !== API_VERSION) {
    throw new UserError(
      `the plugin was built for API ${plugin.api}, and this afteredit has API ${API_VERSION}. Update the older of the two.`,
    );
  }
  const issue = pluginSchema.safeParse(plugin).error?.issues[0];
  if (plugin && !issue) return { ...plugin, url };
  throw new UserError(
    `the plugin's default export is malformed: ${issue?.path.join(".") ?? ""} ${issue?.message ?? ""}.`,
  );
}
