import type { VNode } from "preact";
import { getJson, postJson } from "../api.ts";
import { useAction, useAsyncValue } from "../async-state.ts";
import { Dialog, ErrorNotice } from "../components.tsx";
import type { UndoResult, UndoScope } from "../api-types.ts";

const MAX_PATHS = 200;

export function UndoDialog({ step, onClose }: { step: number; onClose: () => void }): VNode {
  const { value: scope, error } = useAsyncValue(() => getJson<UndoScope>("undo", { step }), [step]);
  const action = useAction();
  const { last = step, paths = [] } = scope ?? {};
  const submitUndo = async (): Promise<void> => {
    const {
      step: undoStep,
      obstacles: conflicts,
      skipped,
      kept,
      troubles: warnings = [],
    } = await postJson<UndoResult>("undo", { step, last });
    const lines = [
      ...[...conflicts, ...skipped].map(({ path, why }) => `${path}: ${why}`),
      ...kept.map(
        (path) => `${path}: it changed during a declined or interrupted tool call, possibly by you`,
      ),
    ].slice(0, MAX_PATHS);
    const heading = undoStep === undefined ? "Nothing was changed." : "The files were restored, except:";
    if (lines.length > 0) throw new Error([heading, ...lines, ...warnings].join("\n"));
    if (undoStep === undefined)
      throw new Error(`Nothing to do: the files are as they were before step ${step}.`);
    if (warnings.length > 0) throw new Error(["The files were restored.", ...warnings].join("\n"));
    onClose();
  };
  return (
    <Dialog title={last > step ? `Undo steps ${step} to ${last}?` : `Undo step ${step}?`} onClose={onClose}>
      <p>
        These files are restored to their state before step {step}. The undo is recorded as a step, so you can
        revert it.
      </p>
      <ul class="paths">
        {paths.slice(0, MAX_PATHS).map((path) => (
          <li key={path}>
            <code>{path}</code>
          </li>
        ))}
        {paths.length > MAX_PATHS && <li class="muted">and {paths.length - MAX_PATHS} more</li>}
      </ul>
      <ErrorNotice text={error ?? action.error} />
      <div class="row actions">
        <button onClick={onClose}>{action.error ? "Close" : "Cancel"}</button>
        <button
          class="primary failed"
          disabled={!scope || action.isBusy || Boolean(action.error)}
          onClick={() => action.run(submitUndo)}
        >
          {action.isBusy ? "Undoing…" : "Undo"}
        </button>
      </div>
    </Dialog>
  );
}
