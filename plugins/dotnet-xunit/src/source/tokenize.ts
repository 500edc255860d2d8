// Splits C# into identifiers and punctuation. Comments are dropped, and a string literal becomes one `"` token.

const TOKEN = /\/\/.*|\/\*[^]*?(?:\*\/|$)|#.*|'(?:\\.[^'\n]*|[^'\n])'|[$@]*"|@?[\p{L}\p{N}\p{M}_]+|\S/uy;
const SPACE = /\s*/y;

export interface Tokens {
  code: string[];
  /** The identifiers in interpolated strings, and in other strings that may name a type for reflection. */
  stringIdentifiers: string[];
}

export function tokenizeCSharp(text: string): Tokens {
  const tokens: Tokens = { code: [], stringIdentifiers: [] };
  let offset = 0;
  for (let token; (token = readToken()) !== undefined;) {
    if (!token.endsWith('"') || /^[/#]/.test(token)) {
      if (!/^(\/[/*]|#|'.)/.test(token)) tokens.code.push(token.replace(/^@/, ""));
      continue;
    }
    const start = offset;
    skipString(token);
    const literal = text.slice(start, offset);
    const isProse = !token.includes("$") && /[^,]\s/.test(literal);
    for (const [identifier] of (isProse ? "" : literal).matchAll(/[\p{L}_][\p{L}\p{N}\p{M}_]*/gu))
      tokens.stringIdentifiers.push(identifier);
    tokens.code.push('"');
  }
  return tokens;

  function readToken(): string | undefined {
    SPACE.lastIndex = Math.min(offset, text.length);
    SPACE.test(text);
    TOKEN.lastIndex = SPACE.lastIndex;
    const token = TOKEN.exec(text)?.[0];
    offset = token === undefined ? text.length : TOKEN.lastIndex;
    return token;
  }

  function skipString(opening: string): void {
    const isVerbatim = opening.includes("@");
    if (!isVerbatim && text.startsWith('""', offset)) return skipRawString();
    while (offset < text.length) {
      const char = text[offset++];
      if (char === '"' && !(isVerbatim && text[offset] === '"')) return;
      if (char === "\n" && !isVerbatim) return;
      if (char === (isVerbatim ? '"' : "\\")) offset++;
      else if (char === "{" && opening.includes("$")) {
        if (text[offset] === "{") offset++;
        else skipInterpolation();
      }
    }
  }

  function skipRawString(): void {
    let quotes = '"';
    for (; text[offset] === '"'; offset++) quotes += '"';
    const end = text.indexOf(quotes, offset);
    offset = end === -1 ? text.length : end + quotes.length;
  }

  function skipInterpolation(): void {
    for (let depth = 0, token; (token = readToken()) !== undefined;) {
      // The colon starts a format specifier, such as #,##0 or yyyy'/'MM, which is not code.
      if (depth === 0 && token === ":") offset = Math.max(offset, text.indexOf("}", offset));
      else if (/^[$@]*"$/.test(token)) skipString(token);
      else if (/^[{([]$/.test(token)) depth++;
      else if (/^[})\]]$/.test(token) && --depth < 0) return;
    }
  }
}
