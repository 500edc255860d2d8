import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { getJson, postJson } from "../api.ts";
import { useAction, useAsyncValue } from "../async-state.ts";
import { Badge, ErrorNotice } from "../components.tsx";
import type { HooksConfig, PluginInfo, ToolInfo } from "../api-types.ts";

export function Plugins({
  hooks: { version, plugins },
  onSaved,
}: {
  hooks: HooksConfig;
  onSaved: () => void;
}): VNode {
  const action = useAction();
  const enabledNames = plugins.filter(({ enabled }) => enabled).map(({ name }) => name);
  // Plugins that were enabled at mount are listed first, so that toggling a plugin does not reorder the list.
  const [initiallyEnabled] = useState(new Set(enabledNames));
  // This request starts each tool, so it is repeated only when the enabled plugins change.
  const { value: tools, error } = useAsyncValue(() => getJson<ToolInfo[]>("tools"), [enabledNames.join()]);
  const togglePlugin = ({ name, enabled }: PluginInfo): void =>
    action.run(() => postJson("plugin", { version, name, enabled: !enabled }).finally(onSaved));
  return (
    <section class="stack" aria-label="Plugins">
      <h2>Plugins</h2>
      <ErrorNotice text={action.error ?? error} />
      <ul class="card" aria-busy={action.isBusy}>
        {plugins
          .toSorted((a, b) => Number(initiallyEnabled.has(b.name)) - Number(initiallyEnabled.has(a.name)))
          .map((plugin) => (
            <li key={plugin.name} class="plugin pad">
              <label class="row">
                <input
                  type="checkbox"
                  role="switch"
                  checked={plugin.enabled}
                  onClick={(event) => {
                    // The checkbox reflects the config file, so it changes only after the save.
                    event.preventDefault();
                    togglePlugin(plugin);
                  }}
                />
                {plugin.enabled ? <strong>{plugin.name}</strong> : plugin.name}
              </label>
              <div class="stack">
                {plugin.checks.map(({ id, kind, files }) => (
                  <div key={id} class="stack">
                    <div class="row">
                      <Badge tone="plain" text={kind} />
                      {id !== plugin.name && <span>{id}</span>}
                      {plugin.enabled && tools && (
                        <Versions tools={tools.filter(({ check }) => check === id)} />
                      )}
                    </div>
                    <p class="muted mono">
                      {files
                        .join(" ")
                        .split(/(?<=,)/)
                        .flatMap((part) => [part, <wbr />])}
                    </p>
                  </div>
                ))}
              </div>
            </li>
          ))}
      </ul>
    </section>
  );
}

function Versions({ tools }: { tools: ToolInfo[] }): VNode {
  if (tools.length === 0) return <p class="muted">No project here uses it.</p>;
  return (
    <>
      {tools.map(({ root, version, problem }) => (
        <p key={root} class={problem ? "unverified toned" : undefined}>
          {problem ?? version ?? <span class="muted">The tool reports no version.</span>}{" "}
          {root !== "." && <span class="muted">in {root}</span>}
        </p>
      ))}
    </>
  );
}
