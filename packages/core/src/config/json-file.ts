import { existsSync, readFileSync, statSync } from "node:fs";
import { encodingOf, logDiscardedError } from "@afteredit/plugin";
import { getNodeValue, type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import { getErrorMessage, UserError } from "../system/user-error.ts";

export type JsonPath = (string | number)[];

const MAX_BYTES = 1024 * 1024;
const MAX_DEPTH = 200;

/** A parsed JSON file that users edit. Its errors include the file name and the line number. */
export class JsonFile {
  readonly label: string;
  readonly text: string;
  readonly #root: Node | undefined;

  /** Comments and trailing commas are allowed unless `isStrict`. An empty file is an empty object. */
  constructor(label: string, text: string, isStrict = false) {
    this.label = label;
    this.text = text;
    const errors: ParseError[] = [];
    const options = { allowTrailingComma: !isStrict, disallowComments: isStrict, allowEmptyContent: true };
    try {
      // Replace the byte order mark with a space to preserve all offsets.
      this.#root = parseTree(text.replace(/^\uFEFF/, " "), errors, options);
      if (this.#root && exceedsDepth(this.#root, MAX_DEPTH)) throw new RangeError();
    } catch (error) {
      logDiscardedError(error);
      throw new UserError(`${label}: the JSON is nested too deeply (more than ${MAX_DEPTH} levels).`);
    }
    const [first] = errors;
    if (!first) return;
    const errorName = printParseErrorCode(first.error).replace(/\B[A-Z]/g, " $&");
    throw new UserError(
      `${label}:${this.#getLineNumber(first.offset)}: not valid JSON (${errorName.toLowerCase()}).`,
    );
  }

  /**
   * A missing file is read as empty. Set `utf16` only for afteredit's files: other programs reject UTF-16 in
   * theirs.
   */
  static read(path: string, label: string, { strict = false, utf16 = false } = {}): JsonFile {
    let text = "";
    try {
      if (existsSync(path)) {
        if (statSync(path).size > MAX_BYTES) throw new Error("the file is larger than 1 MB");
        const bytes = readFileSync(path);
        const encoding = encodingOf(bytes);
        if (encoding !== "utf-8" && !utf16) throw new Error("the file is UTF-16. Save it as UTF-8");
        text = new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
      }
    } catch (error) {
      throw new UserError(`${label}: cannot be read as UTF-8 text: ${getErrorMessage(error)}.`);
    }
    return new JsonFile(label, text, strict);
  }

  getNode(path: JsonPath): Node | undefined {
    return path.reduce(getChildNode, this.#root);
  }

  getValue(path: JsonPath): unknown {
    const node = this.getNode(path);
    if (node) return getNodeValue(node);
    return path.length === 0 ? {} : undefined;
  }

  /**
   * Returns `afteredit.json:3: map[0].check: <problem>`. For a missing key, the line is that of its nearest
   * ancestor.
   */
  formatError(path: JsonPath, problem: string): string {
    const nodes = path.map((_, index) => this.getNode(path.slice(0, index + 1)));
    const node = nodes.findLast(Boolean) ?? this.#root;
    const offset = (node?.parent?.type === "property" ? node.parent : node)?.offset ?? 0;
    const key = path.map((part) => (typeof part === "number" ? `[${part}]` : `.${part}`)).join("");
    return `${this.label}:${this.#getLineNumber(offset)}: ${key === "" ? "" : `${key.replace(/^\./, "")}: `}${problem}`;
  }

  #getLineNumber(offset: number): number {
    return this.text.slice(0, offset).split(/\r\n?|\n/).length;
  }
}

/** For a duplicate key, returns the last value, as other JSON parsers do. */
function getChildNode(node: Node | undefined, key: string | number): Node | undefined {
  if (node?.type !== (typeof key === "number" ? "array" : "object")) return undefined;
  if (typeof key === "number") return node.children?.[key];
  return node.children?.findLast(({ children }) => children?.[0]?.value === key)?.children?.[1];
}

function exceedsDepth({ children = [] }: Node, maxDepth: number): boolean {
  return maxDepth < 0 || children.some((child) => exceedsDepth(child, maxDepth - 1));
}
