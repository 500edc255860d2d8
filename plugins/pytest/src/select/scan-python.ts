// Extracts imports without a parser, so that it also works on incomplete files and on newer syntax.

export interface ModuleScan {
  /** Dotted names, including leading dots. `from a import b` gives `a.b`, because b may be a module. */
  imports: string[];
  /** String literals that are short enough to be a module name or a path. */
  strings: string[];
  /** True if an undotted string may be a module name. */
  importsByName: boolean;
  /** True if it runs code that it may not name: discovered in a directory, computed, or in another process. */
  runsUntracedCode: boolean;
  readsFiles: boolean;
  hasDoctests: boolean;
}

// A group that repeats for each character would overflow the stack on a string literal of several megabytes.
const UNESCAPED = String.raw`(?<!\\)(?:\\\\)*`;
const COMMENT_OR_STRING = new RegExp(
  String.raw`#.*|("""|''')[^]*?(?:${UNESCAPED}\1|$)|(["'])[^]*?(?:${UNESCAPED}(?:\2|(?=\n))|$)`,
  "g",
);
const IMPORT =
  /(?:^|[;:])[ \t\f]*(?:lazy[ \t]+)?(?:from(?=[ \t.])([\p{ID_Continue}. \t]+?)(?<=[ \t.]))?import\b[ \t]*(\([^()]*|[^;\n]*)/gmu;
const IMPORT_BY_NAME =
  /\b(import_module|__import__|importorskip|pytest_plugins|run_module|subprocess|patch)\b/;
const UNTRACED_EXECUTION =
  /\b(import_module|__import__)\((?!\s*""\s*[,)])|\b(subprocess|runpy|iter_modules|walk_packages|spec_from_file_location|SourceFileLoader|entry_points|create_subprocess_\w+|os\.(system|popen|exec\w+|spawn\w+)|pexpect|pytester|script_runner|lazy_loader|import_string|resolve_name|load_module)\b|(?<![\w.])exec\(\s*(compile|open|[\w.]+\.read)/;
const FILE_READ =
  /\b(open|read_\w+|load\w*|r?glob|listdir|scandir|iterdir|walk|files|get_data|\w+Loader|Path)\(|\b__file__\b/;
const MAX_NAME_LENGTH = 200;

export function scanPython(source: string): ModuleScan {
  const strings = new Set<string>();
  const doctests: string[] = [];
  const code = source
    .replace(/\r\n?/g, "\n")
    .replace(COMMENT_OR_STRING, (token) => {
      if (token.startsWith("#")) return "";
      const text = token.replace(/^["']+|["']+$/g, "");
      if (text.length <= MAX_NAME_LENGTH && !text.includes("\n")) strings.add(text);
      if (text.includes(">>>")) doctests.push(text);
      return '""';
    })
    .replaceAll("\\\n", " ");
  return {
    imports: [...new Set([...parseImports(code), ...doctests.flatMap(parseDoctestImports)])],
    strings: [...strings],
    importsByName: IMPORT_BY_NAME.test(code),
    runsUntracedCode: UNTRACED_EXECUTION.test(code),
    readsFiles: FILE_READ.test(code),
    hasDoctests: doctests.length > 0,
  };
}

/** Scans a text file that pytest runs as a doctest. */
export function scanDoctests(text: string): ModuleScan {
  return { ...scanPython(""), imports: parseDoctestImports(text), hasDoctests: text.includes(">>>") };
}

function parseDoctestImports(text: string): string[] {
  return parseImports([...text.matchAll(/(?:>>>|\.\.\.) ([^#\r\n]*)/g)].map(([, line]) => line).join("\n"));
}

function parseImports(code: string): string[] {
  return [...code.matchAll(IMPORT)].flatMap(([, from = "", list = ""]) => {
    const base = from.replace(/\s/g, "");
    const prefix = base === "" || base.endsWith(".") ? base : `${base}.`;
    const names = list.split(",").map((item) => item.replace(/\sas\s[^]*|[\s(]/g, ""));
    return names.filter(Boolean).map((name) => prefix + name);
  });
}
