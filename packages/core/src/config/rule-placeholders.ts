// Expands `{{file}}` and `{{tool}}`. Their values are passed to a shell in environment variables, never in the
// script.

export interface PlaceholderValues {
  file: string;
  tool: string;
}

const VARIABLES = { file: "AFTEREDIT_FILE", tool: "AFTEREDIT_TOOL" };
const TOKEN = /\$?\{\{(?:file|tool)\}\}|\$\(\(|\$\(|<<<?|[^]/y;
const CLOSING_DELIMITERS: Record<string, string> = {
  "'": "'",
  '"': '"',
  "`": "`",
  "(": ")",
  "$(": ")",
  "$((": ")",
};

/** Templates of other programs, such as `{{.State}}`, do not count as placeholders. */
export function findUnknownPlaceholder(text: string): string | undefined {
  return /\{\{(?!(?:file|tool)\}\})\s*[A-Za-z_][\w-]*\s*\}\}/.exec(text)?.[0];
}

export function usesFile(run: string | string[]): boolean {
  return [run].flat().some((arg) => arg.includes("{{file}}") || arg.includes(VARIABLES.file));
}

export function buildRuleCommand(run: string | string[], values: PlaceholderValues): string[] {
  if (typeof run === "string") return ["sh", "-c", createShellScript(run)];
  return run.map((arg) =>
    arg.replace(/\{\{(file|tool)\}\}/g, (_, name: keyof PlaceholderValues) => values[name]),
  );
}

export function createPlaceholderVariables({ file, tool }: PlaceholderValues): Record<string, string> {
  return { [VARIABLES.file]: file, [VARIABLES.tool]: tool };
}

/** Replaces each placeholder in `line` with a reference to its variable, quoted for its context. */
export function createShellScript(line: string): string {
  const openDelimiters: string[] = [];
  let [script, isInHereDocument] = ["", false];
  for (let offset = 0; offset < line.length;) {
    TOKEN.lastIndex = offset;
    let token = TOKEN.exec(line)?.[0] ?? "";
    const enclosingDelimiter = openDelimiters.at(-1) ?? "";
    if (token.endsWith("}}")) {
      // A shell would evaluate the value in arithmetic, and may not expand a variable in a here-document.
      if (isInHereDocument || openDelimiters.includes("$(("))
        throw new Error(`${token} cannot be used in arithmetic or after a here-document's <<`);
      script += formatVariableReference(token, enclosingDelimiter);
      offset += token.length;
      continue;
    }
    const isQuoted = enclosingDelimiter === "'" || enclosingDelimiter === '"';
    if (token === CLOSING_DELIMITERS[enclosingDelimiter]) openDelimiters.pop();
    else if (enclosingDelimiter === "'") token = line.charAt(offset);
    else if (token === "\\") token = line.slice(offset, offset + 2);
    else if (token === "$((") openDelimiters.push(token, "(");
    else if (token === "$(" || token === "`" || (!isQuoted && token in CLOSING_DELIMITERS))
      openDelimiters.push(token);
    else if (!isQuoted && token === "<<" && !openDelimiters.includes("$((")) isInHereDocument = true;
    else if (!isQuoted && token === "#" && /^[\s;&|(]?$/.test(line.charAt(offset - 1)))
      token = line.slice(offset).split("\n", 1).join();
    script += token;
    offset += token.length;
  }
  return script;
}

function formatVariableReference(token: string, enclosingDelimiter: string): string {
  const variable = `\${${VARIABLES[token.includes("file") ? "file" : "tool"]}}`;
  const expansion = (token.startsWith("$") ? "\\$" : "") + variable;
  if (enclosingDelimiter === '"') return expansion;
  return enclosingDelimiter === "'" ? `'"${expansion}"'` : `"${expansion}"`;
}
