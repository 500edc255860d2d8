import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { getJson, postJson } from "../api.ts";
import { useAction, useAsyncValue } from "../async-state.ts";
import { Badge, Dialog, ErrorNotice } from "../components.tsx";
import type { HooksConfig, Rule, PageState } from "../api-types.ts";
import { Plugins } from "./plugins.tsx";
import { type RuleEdit, RuleDialog } from "./rule-dialog.tsx";

export function HooksPanel({ state }: { state: PageState }): VNode {
  const [saveCount, setSaveCount] = useState(0);
  const [editing, setEditing] = useState<RuleEdit>();
  const [deleting, setDeleting] = useState<RuleEdit>();
  const { value: hooks, error } = useAsyncValue(
    () => getJson<HooksConfig>("hooks"),
    [state.configVersion, saveCount],
  );
  const closeDialogsAndReload = (): void => {
    setEditing(undefined);
    setDeleting(undefined);
    setSaveCount((count) => count + 1);
  };
  const { version = "", rules = [] } = hooks ?? {};
  return (
    <div class="scroll">
      <div class="stack wide">
        {error !== state.configError && <ErrorNotice text={error} />}
        {!hooks && <p class="empty">{error ? "Fix afteredit.json to use this panel." : "Loading…"}</p>}
        {hooks && (
          <section class="stack" aria-label="Rules">
            <div class="row">
              <h2>Rules</h2>
              <button class="primary end" onClick={() => setEditing({ version })}>
                Add a rule
              </button>
            </div>
            <ol class="card">
              {rules.length === 0 && (
                <li class="pad muted">
                  None yet. A rule runs a command of yours at one of the agent’s events.
                </li>
              )}
              {rules.map((rule, index) => (
                <li key={index} class="pad stack">
                  <div class="row">
                    <strong>{getRuleLabel(rule, index)}</strong>
                    <Badge tone="plain" text={rule.on} />
                    <span class="row end">
                      <button
                        aria-label={`Edit ${getRuleLabel(rule, index)}`}
                        onClick={() => setEditing({ version, index, rule })}
                      >
                        Edit
                      </button>
                      <button
                        aria-label={`Delete ${getRuleLabel(rule, index)}`}
                        onClick={() => setDeleting({ version, index, rule })}
                      >
                        Delete
                      </button>
                    </span>
                  </div>
                  <RuleSummary rule={rule} />
                </li>
              ))}
            </ol>
          </section>
        )}
        {hooks && <Plugins hooks={hooks} onSaved={closeDialogsAndReload} />}
      </div>
      {editing && <RuleDialog editing={editing} hooks={hooks} onClose={closeDialogsAndReload} />}
      {deleting && <DeleteDialog deleting={deleting} onClose={closeDialogsAndReload} />}
    </div>
  );
}

function getRuleLabel({ name }: Rule, index: number): string {
  return name ?? `rules[${index}]`;
}

function RuleSummary({ rule: { run, matcher, files, output } }: { rule: Rule }): VNode {
  const fields = Object.entries({ Tools: matcher, Files: files?.join(" "), Output: output }).filter(
    ([, value]) => value,
  );
  const quoteArgument = (argument: string): string =>
    /^[^\s"']+$/.test(argument) ? argument : JSON.stringify(argument);
  return (
    <>
      <pre>{typeof run === "string" ? run : run.map(quoteArgument).join(" ")}</pre>
      {fields.length > 0 && (
        <p class="row muted">
          {fields.map(([label, value]) => (
            <span key={label}>
              {label}: <code>{value}</code>
            </span>
          ))}
        </p>
      )}
    </>
  );
}

function DeleteDialog({ deleting, onClose }: { deleting: RuleEdit; onClose: () => void }): VNode {
  const { version, index, rule } = deleting;
  const action = useAction();
  return (
    <Dialog title="Delete this rule?" onClose={onClose}>
      {rule && <RuleSummary rule={rule} />}
      <ErrorNotice text={action.error} />
      <div class="row actions">
        <button onClick={onClose}>Cancel</button>
        <button
          class="primary failed"
          onClick={() => action.run(() => postJson("rule", { version, index }).then(onClose))}
        >
          Delete
        </button>
      </div>
    </Dialog>
  );
}
