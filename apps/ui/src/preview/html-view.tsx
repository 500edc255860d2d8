import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { token } from "../api.ts";

/** Loads the frame with a form POST, so that its URL, which its scripts can read, does not contain the token. */
export function HtmlView({ path, version }: { path: string; version: string }): VNode {
  const form = useRef<HTMLFormElement>(null);
  const frame = useRef<HTMLIFrameElement>(null);
  const scrollTopInput = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    const recordScrollPosition = ({ source, data }: MessageEvent): void => {
      if (scrollTopInput.current && source === frame.current?.contentWindow && typeof data === "number")
        scrollTopInput.current.value = String(data);
    };
    addEventListener("message", recordScrollPosition);
    form.current?.submit();
    return () => removeEventListener("message", recordScrollPosition);
  }, [version]);
  // A new frame per version adds no browser history entry, and has a name that no script can have changed.
  const name = `output-${version}`;
  return (
    <>
      <iframe key={name} ref={frame} name={name} title={path} sandbox="allow-scripts" />
      <form ref={form} hidden method="post" action="/frame" target={name}>
        <input type="hidden" name="token" value={token} />
        <input type="hidden" name="path" value={path} />
        <input type="hidden" name="top" ref={scrollTopInput} />
      </form>
    </>
  );
}
