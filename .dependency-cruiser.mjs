// The import rules that `npm run lint` enforces. CONTRIBUTING.md explains the layers.

/** The directories of packages/core/src. Each may import only those before it. */
const CORE_LAYERS = [
  ...["model", "system", "config", "worktree", "commands", "projects", "runners", "checks"],
  ...["verdict", "report", "guard", "rules", "history", "backup", "hooks", "operations"],
];

/** By package directory, the other packages that it may import. */
const ALLOWED_PACKAGES = {
  "apps/ui": [],
  "apps/cli": ["ui", "hosts", "core", "plugin"],
  "packages/hosts": ["core"],
  "packages/core": ["plugin"],
  "packages/plugin": [],
  "plugins/[^/]+": ["plugin"],
};

const CORE = "^packages/core/src";
const createRule = (name, from, to) => ({ name, severity: "error", from, to });

const packageRules = Object.entries(ALLOWED_PACKAGES).map(([directory, names]) =>
  createRule(
    "package-order",
    { path: `^(${directory})/src/` },
    {
      // An import that the package does not declare stays unresolved, and keeps its specifier as its path.
      path: "^(apps|packages|plugins|@afteredit)/",
      pathNot: ["^$1/", ...names.map((name) => `^(apps|packages|@afteredit)/${name}(/|$)`)],
    },
  ),
);

const layerRules = CORE_LAYERS.map((layer, index) =>
  createRule(
    "core-layer-order",
    { path: `${CORE}/${layer}/` },
    { path: `${CORE}/`, pathNot: `${CORE}/(${CORE_LAYERS.slice(0, index + 1).join("|")})/` },
  ),
);

export default {
  forbidden: [
    ...packageRules,
    ...layerRules,
    createRule("unknown-core-layer", { path: `${CORE}/(?!(${CORE_LAYERS.join("|")})/)[^/]+/` }, {}),
    createRule(
      "check-state-written-outside-store",
      { path: `${CORE}/`, pathNot: `${CORE}/checks/state/` },
      { path: `${CORE}/checks/state/(?!check-state(-store)?\\.ts$)` },
    ),
    createRule(
      "relative-import-leaves-package",
      { path: "^([^/]+/[^/]+)/src/" },
      { dependencyTypes: ["local"], pathNot: "^$1/src/" },
    ),
    createRule(
      "core-imports-language-helpers",
      { path: `${CORE}/` },
      { path: "^(packages/plugin/src|@afteredit/plugin)/(node|python|traces|conformance)" },
    ),
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: "node_modules" },
    exclude: { path: "^[^/]+/[^/]+/(dist|test|public)/|tsdown\\.config" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default"] },
  },
};
