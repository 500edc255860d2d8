import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { createStreamSender } from "../../src/client/channel.ts";

vi.stubGlobal("BUILD", {});
const { loadRawPipes } = await import("../../src/client/raw-pipes.ts");

const readResponse = (sendRequest, path, request) =>
  new Promise((resolve) => {
    const chunks = [];
    const onEnd = () => {
      disconnect();
      resolve(Buffer.concat(chunks).toString());
    };
    const disconnect = sendRequest(path, request, { onData: (chunk) => chunks.push(chunk), onEnd });
  });

test.skipIf(process.platform === "win32").each([
  ["raw pipes", loadRawPipes()?.sendRequest],
  ["streams", await createStreamSender()],
])(
  "%s transfer data larger than the socket buffer, and end if no server is listening",
  async (_, sendRequest) => {
    const directory = mkdtempSync(join(tmpdir(), "afteredit-test-"));
    const path = join(directory, "sock");
    expect(await readResponse(sendRequest, path, "ping")).toBe("");

    const request = `${"é€".repeat(500_000)}\n`;
    const server = createServer((socket) =>
      socket.on("data", (chunk) => (chunk.includes("\n") ? socket.end(chunk) : socket.write(chunk))),
    ).listen(path);
    onTestFinished(() => server.close() && rmSync(directory, { recursive: true }));
    await once(server, "listening");
    expect((await readResponse(sendRequest, path, request)) === request).toBe(true);
  },
);
