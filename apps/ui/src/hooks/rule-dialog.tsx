import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { postJson } from "../api.ts";
import { useAction } from "../async-state.ts";
import { Badge, Dialog, ErrorNotice } from "../components.tsx";
import type { HooksConfig, Rule, RuleTestResult } from "../api-types.ts";
import { EVENTS, createRuleForm, isToolEvent, parseRuleForm } from "./rule-form.ts";

/** `index` is undefined for a new rule. */
export interface RuleEdit {
  version: string;
  index?: number;
  rule?: Rule;
}

interface Props {
  editing: RuleEdit;
  hooks: HooksConfig | undefined;
  onClose: () => void;
}

export function RuleDialog({ editing, hooks, onClose }: Props): VNode {
  const { index, rule: original = { on: "PostToolUse", run: "" } } = editing;
  const [version, setVersion] = useState(editing.version);
  const [form, setForm] = useState({ ...createRuleForm(original), file: "", tool: "Edit" });
  const [testResult, setTestResult] = useState<RuleTestResult>();
  const [saveAction, testAction] = [useAction(), useAction()];
  const abortController = useMemo(() => new AbortController(), []);
  useEffect(() => () => abortController.abort(), []);

  const rule = parseRuleForm(form, original);
  const saveRule = async (): Promise<void> => {
    try {
      await postJson("rule", { version, index, rule });
      onClose();
    } catch (error) {
      // Keep the form input: it can be saved to the newer config, unless this rule has changed there.
      const isRuleUnchanged =
        index === undefined || JSON.stringify(hooks?.rules[index]) === JSON.stringify(original);
      if (!hooks || hooks.version === version || !isRuleUnchanged) throw error;
      setVersion(hooks.version);
      throw new Error(
        "afteredit.json has changed since this dialog was opened. Save again to apply this rule to the newer file.",
        { cause: error },
      );
    }
  };
  const testRule = async (): Promise<void> => {
    setTestResult(undefined);
    const toolInput = isToolEvent(form) ? { file: form.file, tool: form.tool } : {};
    setTestResult(await postJson<RuleTestResult>("try", { rule, ...toolInput }, abortController.signal));
  };
  const bindField = (key: Exclude<keyof typeof form, "shell">): object => ({
    value: form[key],
    spellcheck: false,
    autocapitalize: "off",
    onInput: ({ currentTarget: { value } }: { currentTarget: HTMLInputElement }) =>
      setForm((current) => ({ ...current, [key]: value })),
  });

  return (
    <Dialog title={index === undefined ? "Add a rule" : "Edit the rule"} onClose={onClose}>
      <div class="fields">
        <Field label="Event">
          <select {...bindField("on")}>
            {EVENTS.map((event) => (
              <option key={event}>{event}</option>
            ))}
          </select>
        </Field>
        <Field label="Name">
          <input {...bindField("name")} />
        </Field>
        {isToolEvent(form) && (
          <>
            <Field label="Matcher" hint="a pattern">
              <input {...bindField("matcher")} placeholder="Edit|Write" />
            </Field>
            <Field label="Files" hint="one glob a line">
              <textarea
                {...bindField("files")}
                rows={Math.min(4, form.files.split("\n").length)}
                placeholder="any"
              />
            </Field>
          </>
        )}
        <Field
          label="Command"
          hint={`${form.shell ? "" : "one argument a line; "}{{file}} and {{tool}} are data`}
          isFullWidth
        >
          <textarea {...bindField("run")} rows={form.shell ? 3 : 5} />
        </Field>
        <label class="row full-width">
          <input
            type="checkbox"
            checked={form.shell}
            onChange={() => setForm({ ...form, shell: !form.shell })}
          />
          Run it in a shell
        </label>
        <Field label="Output" hint="to preview">
          <input {...bindField("output")} />
        </Field>
        <Field label="Timeout" hint="in seconds">
          <input {...bindField("timeout")} type="number" placeholder="60" />
        </Field>
      </div>
      {isToolEvent(form) && (
        <div class="fields rule-test">
          <Field label="Try with file">
            <input {...bindField("file")} />
          </Field>
          <Field label="Try with tool">
            <input {...bindField("tool")} />
          </Field>
        </div>
      )}
      {testResult && (
        <div class="message-block stack" role="status">
          <p class="row">
            <Badge tone={testResult.verdict} /> The rule {testResult.exitDescription}.
          </p>
          {testResult.output && <pre>{testResult.output}</pre>}
        </div>
      )}
      <ErrorNotice text={saveAction.error ?? testAction.error} />
      <div class="row">
        <button onClick={() => testAction.run(testRule)}>
          {testAction.isBusy ? "Running…" : "Try it now"}
        </button>
        <button class="end" onClick={onClose}>
          Cancel
        </button>
        <button class="primary" onClick={() => saveAction.run(saveRule)}>
          Save
        </button>
      </div>
    </Dialog>
  );
}

function Field(props: {
  label: string;
  hint?: string;
  isFullWidth?: boolean;
  children: ComponentChildren;
}): VNode {
  return (
    <label class={props.isFullWidth ? "field full-width" : "field"}>
      <span>
        {props.label} <span class="muted">{props.hint}</span>
      </span>
      {props.children}
    </label>
  );
}
