// The UI's HTTP server and its authentication. The page can run commands, so every request must include the token.
import { randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { getErrorMessage } from "@afteredit/core";
import { UiApi } from "./api.ts";
import { readAsset, renderPage } from "./assets.ts";
import { readBody, type HttpContent, HttpError, sendContent } from "./http.ts";

const SINGLE_USE_TOKEN_TTL_MS = 2 * 60_000;
const SHUTDOWN_DELAY_MS = 1000;

export async function startUiServer(
  worktreeRoot: string,
): Promise<{ url: string; createSingleUseUrl: () => string }> {
  const token = generateToken();
  const api = new UiApi(worktreeRoot);
  let singleUseToken: { token: string; expiresAtMs: number } | undefined;

  const server = createServer((request, response) => {
    const abortController = new AbortController();
    response.on("close", () => abortController.abort());
    void handleRequest(request, abortController.signal)
      .catch(createErrorContent)
      .then((content) => {
        if (content.status === 303) response.setHeader("Location", `/?token=${token}`);
        sendContent(response, content);
      });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;

  async function handleRequest(request: IncomingMessage, abortSignal: AbortSignal): Promise<HttpContent> {
    const { pathname, searchParams } = URL.parse(request.url ?? "", "http://host") ?? new URL("http://host");
    const [, firstSegment = "", ...segments] = pathname.split("/");
    const isPost = request.method === "POST";
    // A frame request sends the token in a form body, because a script in the frame can read the frame's URL.
    const form = isPost && pathname === "/frame" ? new URLSearchParams(await readBody(request)) : undefined;
    const receivedToken = form
      ? form.get("token")
      : pathname === "/"
        ? searchParams.get("token")
        : firstSegment;
    const isSingleUseLogin =
      pathname === "/" &&
      singleUseToken &&
      Date.now() < singleUseToken.expiresAtMs &&
      matchesToken(receivedToken, singleUseToken.token);
    if (!isSingleUseLogin && !matchesToken(receivedToken, token))
      throw new HttpError(
        401,
        "Missing or invalid token. Open the complete URL that `afteredit ui` printed.",
      );
    validateHostAndOrigin(request, port, form !== undefined);
    if (isSingleUseLogin) {
      singleUseToken = undefined;
      return { status: 303, type: "text/plain", body: "" };
    }
    if (form) return api.renderFrame(form);
    if (isPost && segments[0] === "api")
      return api.handlePost(segments[1], await readBody(request), abortSignal);
    if (request.method !== "GET")
      throw new HttpError(405, `Method ${request.method ?? ""} is not allowed for this URL.`);
    if (pathname === "/") return renderPage(token);
    return segments[0] === "api" ? api.handleGet(segments[1], searchParams) : readAsset(segments.join("/"));
  }

  // Closing the connections aborts a running rule test, whose process does not receive Ctrl-C.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(signal, () => {
      server.close().closeAllConnections();
      setTimeout(() => void api.waitForWrites().then(() => process.exit(0)), SHUTDOWN_DELAY_MS).unref();
    });
  }

  const formatUrl = (urlToken: string): string => `http://127.0.0.1:${port}/?token=${urlToken}`;
  const createSingleUseUrl = (): string =>
    formatUrl(
      (singleUseToken = { token: generateToken(), expiresAtMs: Date.now() + SINGLE_USE_TOKEN_TTL_MS }).token,
    );
  return { url: formatUrl(token), createSingleUseUrl };
}

/** Rejects an unexpected Host header (DNS rebinding) and an unexpected Origin header (a cross-site request). */
function validateHostAndOrigin({ headers }: IncomingMessage, port: number, isForm: boolean): void {
  const { host = "", origin } = headers;
  if (![`127.0.0.1:${port}`, `localhost:${port}`].includes(host))
    throw new HttpError(403, `The page is served only as 127.0.0.1:${port} or localhost:${port}.`);
  // With `Referrer-Policy: no-referrer`, the page's own form posts have `Origin: null`.
  const isSameOriginForm = isForm && origin === "null" && headers["sec-fetch-site"] === "same-origin";
  if (origin !== undefined && origin !== `http://${host}` && !isSameOriginForm)
    throw new HttpError(403, "Requests from another site are refused.");
}

function createErrorContent(error: unknown): HttpContent {
  const isUserError = error instanceof Error && error.name === "UserError";
  const status = error instanceof HttpError ? error.status : isUserError ? 400 : 500;
  return { status, type: "text/plain; charset=utf-8", body: getErrorMessage(error) };
}

function generateToken(): string {
  return randomBytes(24).toString("hex");
}

function matchesToken(receivedToken: string | null, token: string): boolean {
  const bytes = Buffer.from(receivedToken ?? "");
  return bytes.length === token.length && timingSafeEqual(bytes, Buffer.from(token));
}
