// A stack trace exposes line and column numbers, which even an edit to a comment changes.
import { isVendored } from "../node/file-patterns.ts";

type StackFormatter = (error: Error, sites: NodeJS.CallSite[]) => unknown;

const FILE_LOCATION = /^(file:|\/|\w:)/;

const wrappedFormatters = new WeakSet<StackFormatter>();

/**
 * Calls `onScript` with each project script in every stack trace that is read. V8 formats a trace only on access,
 * so a throw alone reports nothing. Calls `onUntraceable` if another formatter is still installed in the next
 * microtask.
 */
export function watchStackTraces(
  errorConstructor: ErrorConstructor,
  onScript: (script: string) => void,
  onUntraceable?: () => void,
): void {
  const reportScripts: StackFormatter = (_, sites) => {
    for (const script of new Set(sites.map((site) => site.getFileName() ?? "")))
      if (FILE_LOCATION.test(script) && !isVendored(script)) onScript(script);
  };
  // The test runner's formatter, which applies source maps.
  let currentFormatter = Reflect.get(errorConstructor, "prepareStackTrace") as StackFormatter | undefined;
  if (currentFormatter && !wrappedFormatters.has(currentFormatter)) {
    currentFormatter = new Proxy(currentFormatter, {
      apply: (format, self, args: Parameters<StackFormatter>) => (
        reportScripts(...args),
        Reflect.apply(format, self, args)
      ),
    });
    wrappedFormatters.add(currentFormatter);
  }
  Reflect.defineProperty(errorConstructor, "prepareStackTrace", {
    configurable: true,
    get: () => currentFormatter,
    // Code installs a custom formatter to inspect its callers. That formatter must not be wrapped, so report the
    // callers now.
    set: (customFormatter: StackFormatter | undefined) => {
      currentFormatter = reportScripts;
      Reflect.get(new errorConstructor(), "stack");
      currentFormatter = customFormatter;
      void Promise.resolve().then(
        () => currentFormatter && !wrappedFormatters.has(currentFormatter) && onUntraceable?.(),
      );
    },
  });
}
