import type { VNode } from "preact";
import type { FileDiff } from "../api-types.ts";

export function DiffView({ diff }: { diff: FileDiff }): VNode {
  const { path, change, oldMode, newMode, hunks, binary, missing } = diff;
  const labels = [
    change,
    oldMode && newMode && oldMode !== newMode && `mode ${oldMode} to ${newMode}`,
    binary && "binary",
    missing && `not shown: ${missing}`,
  ];
  return (
    <section class="diff card">
      <h4>
        <code>{path}</code> <span class="muted">{labels.filter(Boolean).join(", ")}</span>
      </h4>
      <table>
        {hunks.map((hunk, index) => (
          <tbody key={index}>{renderHunkRows(hunk)}</tbody>
        ))}
      </table>
    </section>
  );
}

function renderHunkRows({ oldStart, newStart, lines }: FileDiff["hunks"][number]): VNode[] {
  let [oldLineNumber, newLineNumber] = [oldStart, newStart];
  return lines.map((line, index) => {
    const sign = line.charAt(0);
    return (
      <tr key={index} class={sign === "+" ? "added" : sign === "-" ? "removed" : undefined}>
        <td>{"- ".includes(sign) && oldLineNumber++}</td>
        <td>{"+ ".includes(sign) && newLineNumber++}</td>
        <td>{sign}</td>
        <td>{line.slice(1)}</td>
      </tr>
    );
  });
}
