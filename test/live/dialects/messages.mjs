// Anthropic's Messages API.
import { extractText } from "./text.mjs";

export const messages = {
  path: /^\/v1\/messages(\?|$)/,
  getHistory: (body) => body.messages.filter(({ role }) => role !== "assistant").map(extractText),
  createEvents,
};

function* createEvents(calls, turn) {
  const usage = { input_tokens: 1, output_tokens: 1 };
  yield {
    type: "message_start",
    message: { id: `msg_${turn}`, type: "message", role: "assistant", model: "scripted", content: [], usage },
  };
  const blocks = calls?.map(([name, input], index) => [
    { type: "tool_use", id: `toolu_${turn}_${index}`, name, input: {} },
    { type: "input_json_delta", partial_json: JSON.stringify(input) },
  ]) ?? [
    [
      { type: "text", text: "" },
      { type: "text_delta", text: "Done." },
    ],
  ];
  for (const [index, [content_block, delta]] of blocks.entries()) {
    yield { type: "content_block_start", index, content_block };
    yield { type: "content_block_delta", index, delta };
    yield { type: "content_block_stop", index };
  }
  yield { type: "message_delta", delta: { stop_reason: calls ? "tool_use" : "end_turn" }, usage };
  yield { type: "message_stop" };
}
