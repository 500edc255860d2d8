import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Badge, formatDuration, ErrorView } from "../components.tsx";
import type { CheckResult, Finding } from "../api-types.ts";

const INITIAL_FINDING_COUNT = 3;
const FINDING_COUNT_INCREMENT = 100;
const BASELINE_STATE_LABELS: Record<string, string> = {
  new: "new",
  old: "already failing",
  unknown: "may predate the change",
};

export function CheckView({ check }: { check: CheckResult }): VNode {
  const { id, root, verdict, checked, ms, reason, message, reproduce, weakened = [], rewrites = [] } = check;
  const [visibleCount, setVisibleCount] = useState(INITIAL_FINDING_COUNT);
  const findings = check.findings.toSorted((a, b) => getSortRank(a) - getSortRank(b));
  return (
    <div class="check stack">
      <div class="row">
        <Badge tone={verdict} />
        <strong>{root === "." ? id : `${id} in ${root}`}</strong>
        <span class="muted">
          {verdict === "pending"
            ? "no result yet"
            : checked > 0 && `${checked} checked in ${formatDuration(ms)}`}
        </span>
      </div>
      {reason && (
        <p>
          <span class="unverified toned">{reason}:</span> {message}
        </p>
      )}
      {weakened.map((weakening) => (
        <p key={weakening}>{weakening}</p>
      ))}
      {findings.slice(0, visibleCount).map((finding, index) => (
        <ErrorView key={index} error={finding}>
          <span>{finding.test ?? finding.rule}</span>
          {finding.severity === "error" ? (
            <Badge
              tone={finding.age === "old" ? "plain" : "failed"}
              text={BASELINE_STATE_LABELS[finding.age]}
            />
          ) : (
            <Badge tone="plain" text={finding.severity} />
          )}
          {finding.flaky && <Badge tone="unverified" text="flaky" />}
        </ErrorView>
      ))}
      {findings.length > visibleCount && (
        <p>
          <button onClick={() => setVisibleCount(visibleCount + FINDING_COUNT_INCREMENT)}>
            {findings.length - visibleCount} more
          </button>
        </p>
      )}
      {rewrites.length > 0 && <p class="muted">Reformatted {rewrites.map(({ file }) => file).join(", ")}</p>}
      {reproduce && (
        <p class="muted">
          Reproduce: <code>{reproduce}</code>
        </p>
      )}
    </div>
  );
}

function getSortRank({ severity, age }: Finding): number {
  return severity === "error" ? Number(age === "old") : 2;
}
