// The page's HTTP API. Every endpoint except undo works from the files on disk, so the work tree's server can
// start and exit independently and receives no load from the page.
import { tryOrUndefined, UserError, type WorkspacePaths } from "@afteredit/core";
import { getStateDirectory } from "@afteredit/core/paths";
import PQueue from "p-queue";
import * as z from "zod";
import { findEditLocation } from "./edit-location.ts";
import { createFrameContent } from "./frame.ts";
import { ConfigEditor, testRule } from "./config-editor.ts";
import { type HttpContent, createJsonContent, HttpError } from "./http.ts";
import { readOutputContent } from "./outputs.ts";
import { StateReader } from "./state.ts";
import { readStepDetail, readUndoScope, undoSteps } from "./steps.ts";
import { TimelineReader } from "./timeline.ts";

const indexSchema = z.int().min(0);
const ruleSchema = z.record(z.string(), z.unknown());
const BODY_SCHEMAS = {
  undo: z.object({ step: indexSchema, last: indexSchema }),
  plugin: z.object({ version: z.string(), name: z.string(), enabled: z.boolean() }),
  rule: z.object({ version: z.string(), index: indexSchema.optional(), rule: ruleSchema.optional() }),
  try: z.object({ rule: ruleSchema, file: z.string().default(""), tool: z.string().default("") }),
};

export class UiApi {
  readonly #workspacePaths: WorkspacePaths;
  readonly #stateReader: StateReader;
  readonly #timelineReader: TimelineReader;
  readonly #configEditor: ConfigEditor;
  /** Serializes the requests that write files. */
  readonly #writeQueue = new PQueue({ concurrency: 1 });

  constructor(worktreeRoot: string) {
    this.#workspacePaths = { worktreeRoot, stateDirectory: getStateDirectory(worktreeRoot) };
    this.#stateReader = new StateReader(this.#workspacePaths);
    this.#timelineReader = new TimelineReader(this.#workspacePaths);
    this.#configEditor = new ConfigEditor(this.#workspacePaths);
  }

  async handleGet(endpoint: string | undefined, query: URLSearchParams): Promise<HttpContent> {
    const getParameter = (key: string): string => query.get(key) ?? "";
    switch (endpoint) {
      case "state":
        return createJsonContent(await this.#stateReader.readIfChanged(getParameter("knownVersion")));
      case "timeline":
        return createJsonContent(
          await this.#timelineReader.readPage(
            Number(getParameter("until")),
            getParameter("search"),
            getParameter("problems") === "1",
          ),
        );
      case "step":
        return createJsonContent(readStepDetail(this.#workspacePaths, Number(getParameter("step"))));
      case "undo":
        return createJsonContent(readUndoScope(this.#workspacePaths, Number(getParameter("step"))));
      case "output":
        return readOutputContent(this.#workspacePaths, getParameter("path"));
      case "edited":
        return createJsonContent(findEditLocation(this.#workspacePaths, getParameter("path")));
      case "hooks":
        return createJsonContent(await this.#configEditor.readHooksConfig());
      case "tools":
        return createJsonContent(await this.#configEditor.listTools());
      default:
        throw new HttpError(404, `Unknown API endpoint: GET ${endpoint ?? ""}`);
    }
  }

  async handlePost(
    endpoint: string | undefined,
    body: string | undefined,
    abortSignal: AbortSignal,
  ): Promise<HttpContent> {
    if (body === undefined) throw new HttpError(413, "The request is larger than 1 MB.");
    const enqueueWrite = async (action: () => unknown): Promise<HttpContent> =>
      createJsonContent(await this.#writeQueue.add(action));
    switch (endpoint) {
      case "undo":
        return enqueueWrite(() => undoSteps(this.#workspacePaths, parseBody(BODY_SCHEMAS.undo, body)));
      case "plugin":
        return enqueueWrite(() => this.#configEditor.setPluginEnabled(parseBody(BODY_SCHEMAS.plugin, body)));
      case "rule":
        return enqueueWrite(() => this.#configEditor.saveRule(parseBody(BODY_SCHEMAS.rule, body)));
      case "try":
        return createJsonContent(
          await testRule(this.#workspacePaths, parseBody(BODY_SCHEMAS.try, body), abortSignal),
        );
      default:
        throw new HttpError(404, `Unknown API endpoint: POST ${endpoint ?? ""}`);
    }
  }

  renderFrame(form: URLSearchParams): HttpContent {
    return createFrameContent(
      readOutputContent(this.#workspacePaths, form.get("path") ?? "").body,
      Number(form.get("top")),
    );
  }

  waitForWrites(): Promise<void> {
    return this.#writeQueue.onIdle();
  }
}

function parseBody<T>(schema: z.ZodType<T>, body: string): T {
  const parsed = schema.safeParse(tryOrUndefined(() => JSON.parse(body) as unknown));
  if (parsed.success) return parsed.data;
  throw new UserError(`The request is malformed: ${z.prettifyError(parsed.error)}`);
}
