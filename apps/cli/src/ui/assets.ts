// Serves the page's static files from `dist/ui`.
import { readFileSync } from "node:fs";
import { extname } from "node:path";
import { isFile } from "@afteredit/plugin";
import { getDistPath } from "../installation.ts";
import { type HttpContent, HttpError } from "./http.ts";

const PAGE_POLICY = [
  "default-src 'none'",
  ...["script", "style", "img", "font", "connect", "worker", "frame"].map((kind) => `${kind}-src 'self'`),
  "form-action 'self'",
  "base-uri 'none'",
  "frame-ancestors 'none'",
].join("; ");
// A web worker uses the policy of its own script's response. pdf.js decodes some images with WebAssembly.
const WORKER_POLICY = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'";

const MIME_TYPES: Record<string, string> = {
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export function renderPage(token: string): HttpContent {
  const body = readFileSync(getDistPath("ui", "index.html"), "utf8").replaceAll('="./', `="/${token}/`);
  return { type: "text/html; charset=utf-8", body, policy: PAGE_POLICY };
}

export function readAsset(path: string): HttpContent {
  const file = getDistPath("ui", path);
  if (!/^(\w+\/)?\w[\w.-]*$/.test(path) || !isFile(file))
    throw new HttpError(404, `Asset not found: ${path}`);
  const type = MIME_TYPES[extname(path)] ?? "application/octet-stream";
  return { type, body: readFileSync(file), ...(path.endsWith(".js") && { policy: WORKER_POLICY }) };
}
