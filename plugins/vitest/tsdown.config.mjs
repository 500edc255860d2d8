import { createBundleConfig } from "../../scripts/bundle.mjs";

// A test process loads these with `require`. They bundle no third-party code.
const TEST_PROCESS_ENTRIES = ["src/trace-log.ts", "src/cancellation/test-process.ts"];

export default [
  createBundleConfig("src/index.ts"),
  // A separate bundle shares no chunk: in a jsdom environment, vitest cannot resolve a chunk outside the project.
  createBundleConfig("src/trace-setup.ts", { plugins: [] }),
  ...TEST_PROCESS_ENTRIES.map((entry) =>
    createBundleConfig(entry, { format: "cjs", plugins: [], checks: { legacyCjs: false } }),
  ),
];
