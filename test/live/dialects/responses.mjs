// OpenAI's Responses API. A call with a string input is for a free-form tool, such as apply_patch.
import { extractText } from "./text.mjs";

export const responses = {
  path: /^\/v1\/responses(\?|$)/,
  getHistory: (body) => body.input.filter(({ role }) => role !== "assistant").map(extractText),

  *createEvents(calls, turn) {
    const id = `resp_${turn}`;
    yield { type: "response.created", response: { id } };
    const items = calls?.map(([name, input], index) => ({
      call_id: `call_${turn}_${index}`,
      name,
      ...(typeof input === "string"
        ? { type: "custom_tool_call", input }
        : { type: "function_call", arguments: JSON.stringify(input) }),
    })) ?? [{ type: "message", role: "assistant", content: [{ type: "output_text", text: "Done." }] }];
    for (const item of items) yield { type: "response.output_item.done", item };
    yield { type: "response.completed", response: { id } };
  },
};
