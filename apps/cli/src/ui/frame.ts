// Serves an HTML output in a sandboxed frame. Its scripts run with an opaque origin and no token, and cannot load
// resources.
import { isUtf8 } from "node:buffer";
import type { HttpContent } from "./http.ts";

const FRAME_POLICY = [
  "sandbox allow-scripts",
  "default-src 'none'",
  "script-src 'unsafe-inline' data:",
  "style-src 'unsafe-inline' data:",
  ...["img", "font", "media"].map((kind) => `${kind}-src data:`),
  "form-action 'none'",
  "base-uri 'none'",
  "frame-ancestors 'self'",
].join("; ");

export function createFrameContent(html: string | Buffer, scrollTop: number): HttpContent {
  // The page cannot access the frame's document, so the frame posts its scroll position to the page.
  const scrollScript = `<script>addEventListener("load", () => {
  scrollTo({ top: ${scrollTop || 0}, behavior: "instant" });
  addEventListener("scroll", () => parent.postMessage(scrollY, "*"));
});</script>`;
  const bytes = Buffer.from(html);
  const type = isUtf8(bytes) ? "text/html; charset=utf-8" : "text/html";
  return { type, policy: FRAME_POLICY, body: Buffer.concat([bytes, Buffer.from(scrollScript)]) };
}
