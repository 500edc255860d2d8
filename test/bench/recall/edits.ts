// Finds the possible mutations of a text. Each is `{ offset, from, to }`.
const SWAPS = { "===": "!==", "==": "!=", "<": ">=", ">": "<=", "&&": "||", and: "or", "+": "-", "*": "+" };
const OPERATORS = { ...Object.fromEntries(Object.entries(SWAPS).map(([a, b]) => [b, a])), ...SWAPS };
const BOOLEANS = { true: "false", false: "true", True: "False", False: "True" };
// A mutation in a loop header usually causes a hang, and a string in an import is not a constant.
const EXCLUDED_LINE = /^\s*(while|for|import|from|using)\b|\brequire\(|\bfrom ["']|^\s*"[^"]*"\s*$/;

/** Replaces comments and strings with NUL characters, preserving all offsets. */
const maskNonCode = (text, { commentOrString }) =>
  text.replace(commentOrString, (token) => token.replace(/[^\n]/g, "\0"));

function findEdits(text, pattern, replace) {
  return [...text.matchAll(pattern)].flatMap(({ 0: from, index: offset }) => {
    const to = replace(from);
    return to === undefined ? [] : [{ offset, from, to }];
  });
}

const dropExcludedLines = (text, edits) =>
  edits.filter(
    ({ offset }) => !EXCLUDED_LINE.test(text.slice(text.lastIndexOf("\n", offset) + 1).split("\n", 1)[0]),
  );

export function findOperatorEdits(text, language) {
  const pattern = /(?<= )(?:[=!<>&|+*-]{1,3}|and|or)(?= )/g;
  return dropExcludedLines(
    text,
    findEdits(maskNonCode(text, language), pattern, (from) => OPERATORS[from]),
  );
}

export function findConstantEdits(text, language) {
  const pattern = /(?<![\w.$])(?:[1-9]\d{0,8}|0|[tT]rue|[fF]alse)(?![\w.])/g;
  return dropExcludedLines(text, [
    ...findEdits(maskNonCode(text, language), pattern, (from) => BOOLEANS[from] ?? String(Number(from) + 1)),
    ...findEdits(text, language.commentOrString, (from) =>
      /^["'][\w .:-]{2,40}["']$/.test(from) ? `${from[0]}X${from.slice(1)}` : undefined,
    ),
  ]);
}

export function findExportEdits(text, language) {
  return findEdits(maskNonCode(text, language), language.exportedName, (from) =>
    from === "default" ? "const renamed =" : `${from}Renamed`,
  );
}

/** Changes the last letter or digit of a word, so that most data formats still parse. */
export function findDataEdits(text) {
  return findEdits(text.slice(0, 20_000), /(?<=\w)[A-Za-z\d](?!\w)/g, (from) =>
    /\d/.test(from) ? String((Number(from) + 1) % 10) : from === "x" ? "y" : "x",
  );
}
