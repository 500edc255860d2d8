// The command line options of tsc that the runner accepts. They are listed here because validation must not load tsc.
const splitNames = (names: string): string[] => names.trim().split(/\s+/);

/** These only affect output, watching, caching, concurrency or what is emitted. */
const IGNORED_BOOLEAN_OPTIONS = splitNames(`
  noEmit emitDeclarationOnly noEmitOnError watch preserveWatchOutput pretty listFiles listEmittedFiles explainFiles
  traceResolution diagnostics extendedDiagnostics verbose force stopBuildOnErrors singleThreaded
`);
const IGNORED_VALUE_OPTIONS = splitNames(`
  tsBuildInfoFile locale generateTrace generateCpuProfile checkers builders
`);

export const IGNORED_OPTIONS = [...IGNORED_BOOLEAN_OPTIONS, ...IGNORED_VALUE_OPTIONS];

export const BOOLEAN_OPTIONS = [
  ...IGNORED_BOOLEAN_OPTIONS,
  ...splitNames(`
    allowArbitraryExtensions allowImportingTsExtensions allowJs allowSyntheticDefaultImports allowUmdGlobalAccess
    allowUnreachableCode allowUnusedLabels alwaysStrict checkJs composite declaration declarationMap disableSizeLimit
    downlevelIteration emitBOM emitDecoratorMetadata erasableSyntaxOnly esModuleInterop exactOptionalPropertyTypes
    experimentalDecorators forceConsistentCasingInFileNames importHelpers incremental inlineSourceMap inlineSources
    isolatedDeclarations isolatedModules libReplacement noCheck noEmitHelpers noErrorTruncation
    noFallthroughCasesInSwitch noImplicitAny noImplicitOverride noImplicitReturns noImplicitThis noLib
    noPropertyAccessFromIndexSignature noResolve noUncheckedIndexedAccess noUncheckedSideEffectImports noUnusedLocals
    noUnusedParameters preserveConstEnums preserveSymlinks removeComments resolveJsonModule resolvePackageJsonExports
    resolvePackageJsonImports rewriteRelativeImportExtensions skipDefaultLibCheck skipLibCheck sourceMap
    stableTypeOrdering strict strictBindCallApply strictBuiltinIteratorReturn strictFunctionTypes strictNullChecks
    strictPropertyInitialization stripInternal useDefineForClassFields useUnknownInCatchVariables verbatimModuleSyntax
  `),
];

export const VALUE_OPTIONS = [
  ...IGNORED_VALUE_OPTIONS,
  ...splitNames(`
    customConditions ignoreDeprecations jsx jsxFactory jsxFragmentFactory jsxImportSource lib mapRoot
    maxNodeModuleJsDepth module moduleDetection moduleResolution moduleSuffixes newLine project sourceRoot target types
  `),
];

export const PATH_OPTIONS = splitNames("baseUrl declarationDir outDir outFile rootDir typeRoots");

export const SHORT_NAMES = new Map([
  ["d", "declaration"],
  ["f", "force"],
  ["i", "incremental"],
  ["m", "module"],
  ["p", "project"],
  ["t", "target"],
  ["v", "verbose"],
  ["w", "watch"],
]);
