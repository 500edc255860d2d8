import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { buildUrl } from "../api.ts";
import { ErrorView } from "../components.tsx";
import type { Output, PageState } from "../api-types.ts";
import { HtmlView } from "./html-view.tsx";
import { PdfView } from "./pdf-view.tsx";
import { TextView } from "./text-view.tsx";

export function Preview({ state: { outputs, historyVersion } }: { state: PageState }): VNode {
  const [selectedPath, setSelectedPath] = useState(sessionStorage.getItem("output"));
  const output =
    outputs.find(({ path }) => path === selectedPath) ??
    outputs.find(({ kind }) => kind === "pdf") ??
    outputs[0];
  if (!output)
    return (
      <p class="empty">
        There is nothing to show yet. A check’s output, such as a PDF, appears here after its first build:{" "}
        <code>afteredit check FILE</code> makes one. So does the <code>output</code> of a rule.
      </p>
    );
  const selectOutput = (path: string): void => {
    sessionStorage.setItem("output", path);
    setSelectedPath(path);
  };
  const picker = (
    <>
      <select
        aria-label="Output"
        value={output.path}
        onChange={(event) => selectOutput(event.currentTarget.value)}
      >
        {outputs.map(({ path }) => (
          <option key={path} value={path}>
            {path}
          </option>
        ))}
      </select>
      <span class="muted">by {output.producer}</span>
    </>
  );
  return (
    <section class="preview" aria-label="Preview">
      <div class="viewer">
        {output.kind === "pdf" ? (
          <PdfView key={output.path} output={output} historyVersion={historyVersion} picker={picker} />
        ) : (
          <>
            <div class="bar row">{picker}</div>
            <NonPdfView key={output.path} output={output} />
          </>
        )}
        {output.errors.length > 0 && (
          <details class="build-error notice failed" open aria-live="polite">
            <summary>
              <strong class="toned">The last build failed.</strong>{" "}
              {output.version && "What you see may be out of date."}
            </summary>
            <div class="stack">
              {output.errors.map((error, index) => (
                <ErrorView key={index} error={error} />
              ))}
            </div>
          </details>
        )}
      </div>
    </section>
  );
}

function NonPdfView({ output: { path, kind, version, unavailableReason } }: { output: Output }): VNode {
  if (version === undefined) return <p class="empty">{unavailableReason}</p>;
  if (kind === "html") return <HtmlView path={path} version={version} />;
  const url = buildUrl("api/output", { path, version });
  return (
    <div class="scroll" tabIndex={0}>
      {kind === "image" ? <img src={url} alt={path} /> : <TextView url={url} />}
    </div>
  );
}
