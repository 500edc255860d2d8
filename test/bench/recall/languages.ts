// The patterns that the mutation generator needs for each language. No parser is needed, because a mutation that
// causes a syntax error is valid too.
const C_LIKE = String.raw`//.*|/\*[^]*?\*/|"(?:\\.|[^\\"\n])*"|'(?:\\.|[^\\'\n])*'`;

/**
 * `exportedName` matches only the name in an exported declaration. `commentOrString` matches text that is not
 * code.
 */
export const LANGUAGES = {
  js: {
    source: /\.[cm]?[jt]sx?$/,
    test: /[.-](test|spec)\.\w+$/,
    commentOrString: new RegExp(`${C_LIKE}|\`[^\`]*\``, "g"),
    exportedName:
      /(?<=^export (?:async )?(?:function|const|let|class|enum) )\w+|(?<=^(?:module\.)?exports\.)\w+|(?<=^export )default/gm,
  },
  python: {
    source: /\.py$/,
    test: /(^|\/)(test_[^/]*|[^/]*_test)\.py$/,
    commentOrString: /#.*|"""[^]*?"""|'''[^]*?'''|"(?:\\.|[^\\"\n])*"|'(?:\\.|[^\\'\n])*'/g,
    exportedName: /(?<=^(?:def|class) )[A-Za-z]\w*/gm,
  },
  go: {
    source: /\.go$/,
    test: /_test\.go$/,
    commentOrString: new RegExp(`${C_LIKE}|\`[^\`]*\``, "g"),
    exportedName: /(?<=^(?:func|type|var|const) (?:\([^()\n]*\) )?)[A-Z]\w*/gm,
  },
  csharp: {
    source: /\.cs$/,
    test: /Tests?\.cs$/,
    commentOrString: new RegExp(`${C_LIKE}|^\\s*#.*`, "gm"),
    exportedName:
      /(?<=\bpublic (?:\w+ )*(?:class|struct|enum) )\w+|(?<=\bpublic (?:[\w<>[\]?]+ )+)[A-Z]\w*(?=\()/g,
  },
};
