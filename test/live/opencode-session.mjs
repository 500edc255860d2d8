// Simulates OpenCode's TUI, which `opencode run` lacks: sends one prompt to its server, and prints the toast that
// summarizes the turn. Arguments: the OpenCode binary and the prompt.
import { once } from "node:events";
import { execa } from "execa";

const [binary, text] = process.argv.slice(2);
const server = execa(binary, ["serve", "--hostname=127.0.0.1", "--port=0"], {
  reject: false,
  timeout: 240_000,
});
try {
  let url;
  while (!url) url = /http:\/\/[\d.:]+/.exec(await once(server.stdout, "data"))?.[0];
  const post = (path, body = {}) =>
    fetch(url + path, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
  const { id } = await (await post("/session", { title: "test" })).json();
  const events = await fetch(`${url}/event`);
  await post(`/session/${id}/prompt_async`, { parts: [{ type: "text", text }] });
  let [eventText, toast] = [""];
  for await (const chunk of events.body.pipeThrough(new TextDecoderStream())) {
    toast = /^data: (.*"tui\.toast\.show".*Still failing.*)\n/m.exec((eventText += chunk));
    if (toast) break;
  }
  console.log(JSON.parse(toast[1]).properties.message);
  await post("/instance/dispose");
} finally {
  server.kill();
}
