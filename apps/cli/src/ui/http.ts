import type { IncomingMessage, ServerResponse } from "node:http";

const MAX_BODY_BYTES = 1024 * 1024;

/**
 * The policy for every response that sets no other: if opened directly, it can neither run scripts nor load
 * resources.
 */
const SANDBOX_POLICY = "sandbox; default-src 'none'; frame-ancestors 'none'";

export interface HttpContent {
  type: string;
  body: string | Buffer;
  status?: number;
  policy?: string;
}

export class HttpError extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

export function createJsonContent(value: unknown): HttpContent {
  return { type: "application/json", body: JSON.stringify(value ?? null) };
}

export function sendContent(
  response: ServerResponse,
  { type, body, status = 200, policy = SANDBOX_POLICY }: HttpContent,
): void {
  response.writeHead(status, {
    "Content-Type": type,
    "Content-Length": Buffer.byteLength(body),
    "Content-Security-Policy": policy,
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
  });
  response.end(body);
}

/** Returns undefined if the body exceeds `MAX_BODY_BYTES`. */
export async function readBody(request: IncomingMessage): Promise<string | undefined> {
  const chunks: Buffer[] = [];
  let byteCount = 0;
  for await (const chunk of request as AsyncIterable<Buffer>)
    if ((byteCount += chunk.length) <= MAX_BODY_BYTES) chunks.push(chunk);
  return byteCount > MAX_BODY_BYTES ? undefined : Buffer.concat(chunks).toString();
}
