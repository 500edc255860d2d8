import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { getJson } from "../api.ts";
import { useAsyncValue } from "../async-state.ts";
import { ErrorNotice } from "../components.tsx";
import type { PageState, TimelinePage } from "../api-types.ts";
import { CheckView } from "./check-view.tsx";
import { EntryView } from "./entry-view.tsx";
import { UndoDialog } from "./undo-dialog.tsx";

export function Timeline({ state }: { state: PageState }): VNode {
  const [query, setQuery] = useState({ until: 0, search: "", problems: 0 });
  const [undoStep, setUndoStep] = useState<number>();
  const heading = useRef<HTMLHeadingElement>(null);
  const { value: page, error } = useAsyncValue(
    () => getJson<TimelinePage>("timeline", query),
    [query, state.historyVersion],
  );
  const goToPage = (until = 0): void => {
    setQuery({ ...query, until });
    heading.current?.focus();
  };
  return (
    <div class="scroll">
      <div class="stack wide">
        {state.openChecks.length > 0 && (
          <section class="stack" aria-label="Open">
            <h2>Open</h2>
            {state.openChecks.map((check) => (
              <div key={`${check.id} ${check.root}`} class={`notice ${check.verdict}`}>
                <CheckView check={check} />
              </div>
            ))}
          </section>
        )}
        <section class="stack" aria-label="Steps">
          <div class="row filters">
            <h2 ref={heading} tabIndex={-1}>
              Steps
            </h2>
            <input
              class="end"
              type="search"
              aria-label="File or step number"
              placeholder="File or step number"
              onInput={(event) => setQuery({ ...query, until: 0, search: event.currentTarget.value })}
            />
            <label class="row">
              <input
                type="checkbox"
                onChange={(event) =>
                  setQuery({ ...query, until: 0, problems: Number(event.currentTarget.checked) })
                }
              />
              Problems
            </label>
          </div>
          <ErrorNotice text={error} />
          {page?.total === 0 ? (
            <p class="empty">
              {query.search || query.problems ? (
                "No entry matches."
              ) : (
                <>
                  Nothing has been recorded yet. Each edit of your agent will appear here. If none does, run{" "}
                  <code>afteredit doctor</code>.
                </>
              )}
            </p>
          ) : (
            page && (
              <ol class="card">
                {page.entries.map((entry) => (
                  <li key={entry.key}>
                    <EntryView entry={entry} version={state.historyVersion} onUndo={setUndoStep} />
                  </li>
                ))}
              </ol>
            )
          )}
          {page && page.total > page.entries.length && (
            <nav class="row" aria-label="Pages">
              <span class="muted">{page.total.toLocaleString()} entries</span>
              <button class="end" disabled={page.newer === undefined} onClick={() => goToPage()}>
                Newest
              </button>
              <button disabled={page.newer === undefined} onClick={() => goToPage(page.newer)}>
                Newer
              </button>
              <button disabled={page.older === undefined} onClick={() => goToPage(page.older)}>
                Older
              </button>
            </nav>
          )}
        </section>
      </div>
      {undoStep !== undefined && <UndoDialog step={undoStep} onClose={() => setUndoStep(undefined)} />}
    </div>
  );
}
