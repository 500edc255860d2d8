import { render, type VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { HooksPanel } from "./hooks/hooks-panel.tsx";
import { useLiveState } from "./async-state.ts";
import { Badge, ErrorNotice, Time } from "./components.tsx";
import { Preview } from "./preview/preview.tsx";
import { Timeline } from "./timeline/timeline.tsx";

const VIEWS = ["Timeline", "Preview", "Hooks"] as const;
const wideMediaQuery = matchMedia("(width >= 72rem)");

function App(): VNode {
  const { value: state, error } = useLiveState();
  const [hash, setHash] = useState(location.hash);
  const [isWide, setWide] = useState(wideMediaQuery.matches);
  useEffect(() => {
    addEventListener("hashchange", () => setHash(location.hash));
    wideMediaQuery.addEventListener("change", () => setWide(wideMediaQuery.matches));
  }, []);
  const view = VIEWS.find((name) => hash === `#${name.toLowerCase()}`) ?? "Timeline";
  const worstVerdict = (["failed", "pending", "unverified"] as const).find((verdict) =>
    state?.openChecks.some((check) => check.verdict === verdict),
  );
  useEffect(() => {
    document.title = [worstVerdict, state?.project, "afteredit"].filter(Boolean).join(" · ");
  }, [worstVerdict, state?.project]);

  return (
    <>
      <header class="top">
        <h1>
          afteredit <span>{state?.project}</span>
        </h1>
        <nav aria-label="Views">
          {VIEWS.map((name) => (
            <a key={name} href={`#${name.toLowerCase()}`} aria-current={name === view ? "page" : undefined}>
              {name}
            </a>
          ))}
        </nav>
        <p class="row muted">
          <span role="status">{worstVerdict && <Badge tone={worstVerdict} />}</span>
          {state && (
            <span>
              {state.lastHookTime ? (
                <>
                  <span class="wide-only">Last hook</span> <Time time={state.lastHookTime} />
                </>
              ) : (
                "No hook has fired yet"
              )}
            </span>
          )}
        </p>
      </header>
      <ErrorNotice text={error ?? state?.configError} />
      {state && (
        <main>
          {view === "Timeline" && <Timeline state={state} />}
          {view === "Preview" && isWide && state.outputs.length > 0 && (
            <aside>
              <Timeline state={state} />
            </aside>
          )}
          {view === "Preview" && <Preview state={state} />}
          {view === "Hooks" && <HooksPanel state={state} />}
        </main>
      )}
    </>
  );
}

render(<App />, document.body);
