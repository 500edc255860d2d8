// Extracts the references of a source file from its string literals alone. Unlike a parser, it accepts every
// dialect (Flow, Vue, incomplete code). It over-approximates: a quote in a comment may add a reference, but never
// hides one.

export interface References {
  /** Specifiers of imports, re-exports, requires and mocks. */
  imports: string[];
  /** The static prefixes of imports such as `./locales/${name}.js` and of `import.meta.glob` patterns. */
  importPrefixes: string[];
  /** All other literals, any of which could be a path or a file name. */
  literals: string[];
  /** Whether the file imports a computed specifier or starts a process, so it may execute any code. */
  mayRunAnyCode: boolean;
  /** Whether the file reads files, or computes a path for a library to read. */
  readsFiles: boolean;
}

const COMMENTS = String.raw`(?:\s|/\*[^*]{0,300}\*/|//[^\n]{0,300}\n)*`;
const CALLS =
  "import|require|(?:require|meta)\\.resolve|(?:do|un|doUn|deepUn)?[mM]ock(?:Module)?|(?:require|import)(?:Actual|Mock)|glob";
const CALL = String.raw`(?:${CALLS})(?:<[^\n]{0,200}>)?\s*\(`;
// A sticky lookbehind, which tests only the text directly before one literal.
const IMPORT_BEFORE = new RegExp(
  String.raw`(?<=(?:\b(?:from|import)|${CALL}\[?|<reference\s+path=)${COMMENTS})`,
  "y",
);
const LOADERS = String.raw`(?<![\w$.])(?:import|require)|\.(?:require|import)Actual|\b(?:module|main)\.require`;
const COMPUTED_IMPORT = new RegExp(
  String.raw`(?:${LOADERS})\(${COMMENTS}(?:[\w$(]|\x60\$\{)|\brequire\.context\(`,
);
const PROCESS_MODULES =
  /^(?:node:)?(?:child_process|worker_threads|cluster|execa|cross-spawn|tinyexec|nano-spawn|zx|shelljs|piscina|tinypool|workerpool|jest-worker)$/;
const LOADER_MODULES =
  /^(?:(?:node:)?vm|jiti|import-fresh|require-(?:all|dir|directory)|requireindex|@?fastify[-/]autoload)$/;
const FILE_READERS = /^(?:node:)?(?:fs|fs\/promises|fs-extra|graceful-fs|glob|fast-glob|globby|tinyglobby)$/;
const BASE_DIRECTORY_REFERENCE = /\b(?:__dirname|import\.meta\.(?:url|dirname)|process\.cwd)\b/;

export function scanReferences(text: string): References {
  const imports = new Set<string>();
  const importPrefixes = new Set<string>();
  const literals = new Set<string>();
  for (const quote of ['"', "'", "`"]) {
    // The closing quote is not consumed, so an unbalanced quote earlier in the line cannot mispair the remaining
    // quotes.
    for (const match of text.matchAll(
      new RegExp(`${quote}([^${quote}\\r\\n]{1,400})(?=${quote}(\\s*\\+)?)`, "g"),
    )) {
      const [, literal = "", concatenated] = match;
      IMPORT_BEFORE.lastIndex = match.index;
      const variablePartIndex = literal.search(/\$\{|\*/);
      const isImport = IMPORT_BEFORE.test(text);
      if (!isImport) literals.add(literal);
      else if (variablePartIndex !== -1) importPrefixes.add(literal.slice(0, variablePartIndex));
      else imports.add(literal);
      if (isImport && concatenated !== undefined) importPrefixes.add(literal);
    }
  }
  const mayRunAnyCode =
    COMPUTED_IMPORT.test(text) ||
    [...imports].some((specifier) => PROCESS_MODULES.test(specifier) || LOADER_MODULES.test(specifier)) ||
    [...importPrefixes].some((prefix) => !prefix.startsWith("."));
  const readsFiles =
    BASE_DIRECTORY_REFERENCE.test(text) || [...imports].some((specifier) => FILE_READERS.test(specifier));
  return {
    imports: [...imports],
    importPrefixes: [...importPrefixes],
    literals: [...literals],
    mayRunAnyCode,
    readsFiles,
  };
}
