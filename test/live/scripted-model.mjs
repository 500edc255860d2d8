import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { gemini } from "./dialects/gemini.mjs";
import { messages } from "./dialects/messages.mjs";
import { responses } from "./dialects/responses.mjs";

/**
 * Starts a model server on loopback. Response n is the list of tool calls `script[n]`, or "Done." if there is
 * none. `modelInputs[n]` is the text that was new in request n.
 */
export async function startScriptedModel(script) {
  const modelInputs = [];
  let seenMessageCount = 0;
  const server = createServer(async (request, response) => {
    const body = request.method === "POST" ? await json(request) : {};
    const dialect = [messages, responses, gemini].find(({ path }) => path.test(request.url));
    if (!dialect) return void response.writeHead(404).end();
    // A client also sends auxiliary requests, which offer no tools.
    const isMain = body.tools?.length > 0;
    const calls = isMain ? script[modelInputs.length] : undefined;
    if (isMain) {
      const history = dialect.getHistory(body);
      modelInputs.push(history.slice(seenMessageCount).join("\n"));
      seenMessageCount = history.length;
    }
    response.writeHead(200, { "content-type": "text/event-stream" });
    for (const event of dialect.createEvents(calls, modelInputs.length))
      response.write(`${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`);
    response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${server.address().port}`, modelInputs, close: () => server.close() };
}
