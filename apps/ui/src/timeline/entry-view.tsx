import { Fragment, type VNode } from "preact";
import { useState } from "preact/hooks";
import { getJson } from "../api.ts";
import { useAsyncValue } from "../async-state.ts";
import { Badge, formatDuration, ErrorNotice, Time } from "../components.tsx";
import type { TimelineEntry, StepDetail } from "../api-types.ts";
import { CheckView } from "./check-view.tsx";
import { DiffView } from "./diff-view.tsx";

const VERDICT_ICONS = { failed: "✕", pending: "…", unverified: "?", "nothing-new": "✓", passed: "✓" };

interface Props {
  entry: TimelineEntry;
  /** Changes when the history changes. */
  version: string;
  onUndo: (step: number) => void;
}

export function EntryView({ entry, version, onUndo }: Props): VNode {
  const [isOpen, setOpen] = useState(false);
  const { step } = entry;
  if (step === undefined)
    return (
      <div class="entry">
        <Summary entry={entry} />
      </div>
    );
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary class="entry">
        <Summary entry={entry} />
      </summary>
      {isOpen && <Detail step={step} version={version} onUndo={onUndo} />}
    </details>
  );
}

function Summary({ entry }: { entry: TimelineEntry }): VNode {
  const { step, type, title, verdict, actor, time, files, fileCount, checks } = entry;
  return (
    <>
      <span class="number">{step}</span>
      <span class="row">
        <strong class={type === "denial" ? "unverified toned" : undefined}>{title}</strong>
        {verdict && <Badge tone={verdict} />}
        {type === "step" && !verdict && <Badge tone="plain" text="no verdict" />}
        <span class="muted end">
          <span class="wide-only">{actor && `${actor} · `}</span>
          <Time time={time} />
        </span>
      </span>
      {files.map(({ path, change }) => (
        <span key={path}>
          <code>{path}</code> {change !== "changed" && <span class="muted">{change}</span>}
        </span>
      ))}
      {fileCount > files.length && <span class="muted">and {fileCount - files.length} more</span>}
      {checks.length > 0 && (
        <span class="row muted">
          {checks.map((check, index) => (
            <span key={index}>
              <span class={`toned ${check.verdict}`} role="img" aria-label={check.verdict}>
                {VERDICT_ICONS[check.verdict]}
              </span>{" "}
              {check.id} {check.verdict !== "pending" && formatDuration(check.ms)}
            </span>
          ))}
        </span>
      )}
    </>
  );
}

function Detail({ step, version, onUndo }: Omit<Props, "entry"> & { step: number }): VNode {
  const { value, error } = useAsyncValue(() => getJson<StepDetail>("step", { step }), [step, version]);
  return (
    <div class="detail stack">
      <ErrorNotice text={error} />
      {value?.diffs.map((diff) => (
        <DiffView key={diff.path} diff={diff} />
      ))}
      {value?.isTruncated && (
        <p class="muted">
          Truncated. <code>afteredit diff {step}</code> shows the complete diff.
        </p>
      )}
      {value?.replies.map(({ time, atStop, report, toAgent, toUser }, index) => (
        <Fragment key={index}>
          {(index > 0 || atStop) && (
            <h3>
              {atStop ? "At stop" : "Later"}, <Time time={time} />
            </h3>
          )}
          {report?.checks.map((check) => (
            <CheckView key={`${check.id} ${check.root}`} check={check} />
          ))}
          <ReplyText title="The agent was told" text={toAgent} />
          <ReplyText title="You were told" text={toUser} />
        </Fragment>
      ))}
      <p>
        <button onClick={() => onUndo(step)}>Undo step {step}…</button>
      </p>
    </div>
  );
}

function ReplyText({ title, text }: { title: string; text: string | undefined }): VNode | null {
  if (text === undefined) return null;
  return (
    <div class="message-block stack">
      <h4>{title}</h4>
      <pre>{text}</pre>
    </div>
  );
}
