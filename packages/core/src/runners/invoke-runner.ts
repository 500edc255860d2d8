import type { Formatter, Outcome, Runner } from "@afteredit/plugin";
import type { RunnerRequest, RunnerResponse } from "./executor.ts";
import type { FormattedTextCache } from "./formatted-text-cache.ts";

/** Calls the method of `runner` that corresponds to `request.method`. */
export async function invokeRunner(
  runner: Runner | Formatter,
  request: Exclude<RunnerRequest, { method: "version" | "config-files" | "run-prerequisite" }>,
  signal: AbortSignal,
  onOutcome: (outcome: Outcome) => void,
  formattedTextCache?: FormattedTextCache,
): Promise<RunnerResponse> {
  switch (request.method) {
    case "warm":
      await runner.warm?.();
      return {};
    case "format": {
      if (formattedTextCache?.has(request)) return { formatted: { text: request.text } };
      const formatted = await (runner as Formatter).format(
        request.file,
        request.text,
        signal,
        request.encoding,
      );
      if ("text" in formatted) formattedTextCache?.add({ ...request, text: formatted.text });
      return { formatted };
    }
    case "run-earlier":
      return { outcome: await (runner as Runner).runEarlier?.(request.target, request.texts, signal) };
    case "lint-text":
      return { outcome: await (runner as Runner).lintText?.(request.file, request.text, signal) };
    case "select":
      return { selections: await (runner as Runner).select(request.changes) };
    case "run": {
      const { targets, reusable, isRerun } = request;
      const outcomes = await (runner as Runner).run(targets, signal, new Set(reusable), isRerun);
      for await (const outcome of outcomes) onOutcome(outcome);
      return {};
    }
  }
}
