import { useEffect, useRef, useState } from "preact/hooks";
import { getJson, getErrorMessage } from "./api.ts";
import type { PageState } from "./api-types.ts";

const POLL_INTERVAL_MS = 250;
const SLOW_POLL_INTERVAL_MS = 2000;

export interface LoadState<T> {
  value?: T;
  error?: string;
}

/**
 * Polls the state. An open stream would occupy one of the six connections per host that all tabs of a browser
 * share.
 */
export function useLiveState(): LoadState<PageState> {
  const [loaded, setLoaded] = useState<LoadState<PageState>>({});
  useEffect(() => {
    let knownVersion = "";
    const pollState = async (): Promise<void> => {
      try {
        const update = await getJson<{ version: string; state: PageState } | null>("state", { knownVersion });
        if (update) setLoaded({ value: update.state });
        knownVersion = update?.version ?? knownVersion;
      } catch (error) {
        knownVersion = "";
        setLoaded(({ value }) => ({ value, error: getErrorMessage(error) }));
      }
      setTimeout(
        () => void pollState(),
        document.hidden || knownVersion === "" ? SLOW_POLL_INTERVAL_MS : POLL_INTERVAL_MS,
      );
    };
    void pollState();
  }, []);
  return loaded;
}

/**
 * Calls `load` whenever `dependencies` change, one call at a time. Keeps the previous value until a new one is
 * loaded.
 */
export function useAsyncValue<T>(load: () => Promise<T>, dependencies: unknown[]): LoadState<T> {
  const [loaded, setLoaded] = useState<LoadState<T>>({});
  const queue = useRef(Promise.resolve());
  useEffect(() => {
    let isCurrent = true;
    queue.current = queue.current.then(async () => {
      if (!isCurrent) return;
      await load().then(
        (value) => setLoaded({ value }),
        (error: unknown) => setLoaded(({ value }) => ({ value, error: getErrorMessage(error) })),
      );
    });
    return () => void (isCurrent = false);
  }, dependencies);
  return loaded;
}

/** Tracks the progress and the error of an asynchronous action that a button starts. */
export function useAction(): {
  isBusy: boolean;
  error?: string;
  run: (action: () => Promise<unknown>) => void;
} {
  const [status, setStatus] = useState<{ isBusy: boolean; error?: string }>({ isBusy: false });
  const run = (action: () => Promise<unknown>): void => {
    if (status.isBusy) return;
    setStatus({ isBusy: true });
    action().then(
      () => setStatus({ isBusy: false }),
      (error: unknown) => setStatus({ isBusy: false, error: getErrorMessage(error) }),
    );
  };
  return { ...status, run };
}
