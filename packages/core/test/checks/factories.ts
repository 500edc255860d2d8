const author = { agentIds: ["agent"], earliestTime: Infinity, isAttributionCertain: true };

export function createRoutedChange(file, overrides = {}) {
  const flags = {
    deleted: false,
    owned: true,
    config: false,
    requiresCoverage: true,
    mappedTargets: [],
    formatMode: "keep",
    author,
  };
  return { check: "tests", kind: "test", root: "/p", file, ...flags, ...overrides };
}

export const createError = (message = "broken") => ({ severity: "error", message });
