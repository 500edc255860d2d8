import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { SourceError, Verdict } from "./api-types.ts";

export function Badge({ tone, text = tone }: { tone: Verdict | "plain"; text?: string }): VNode {
  return <span class={`badge ${tone}`}>{text}</span>;
}

export function ErrorNotice({ text }: { text: string | undefined }): VNode | null {
  if (text === undefined) return null;
  return (
    <p class="notice failed" role="alert">
      {text}
    </p>
  );
}

export function Time({ time }: { time: string }): VNode {
  const date = new Date(time);
  const isToday = date.toDateString() === new Date().toDateString();
  return <time dateTime={time}>{isToday ? date.toLocaleTimeString() : date.toLocaleString()}</time>;
}

export function ErrorView({ error, children }: { error: SourceError; children?: ComponentChildren }): VNode {
  const { file, line, message } = error;
  return (
    <div class="message-block stack">
      <div class="row">
        {file && <code>{line === undefined ? file : `${file}:${line}`}</code>}
        {children}
      </div>
      {message && <pre>{message}</pre>}
    </div>
  );
}

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/**
 * A modal dialog. The browser traps the focus and closes it on Escape. The focus returns to the opener on unmount.
 */
export function Dialog({ title, onClose, children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    return () => void setTimeout(() => opener?.focus());
  }, []);
  return (
    <dialog ref={dialog} aria-labelledby={id} onClose={onClose}>
      <div class="stack">
        <h2 id={id}>{title}</h2>
        {children}
      </div>
    </dialog>
  );
}

export function formatDuration(durationMs: number): string {
  return durationMs < 1000 ? `${durationMs} ms` : `${(durationMs / 1000).toFixed(1)} s`;
}
