// Helm, Jinja, Django, Go and ERB templates have the extension of their output, whose syntax prettier would apply.
import { basename, dirname, extname, join } from "node:path";
import { listAncestorDirectories, isFile } from "@afteredit/plugin";

// `{{"a": 1}}` is malformed JSON, not a tag.
const TAG = /\{\{[-~]?\s*[\w.$/#(>][^{}]{0,500}\}\}|\{%.{1,500}?%\}|<%.{1,500}?%>/gs;
const STATEMENT = /^(\{%|<%|\{\{(-|\s*([#/]|(if|range|with|define|template|block|end)\b)))/;
/** In these files, and for these parsers, the tags belong to the language that prettier parses. */
const COMPONENT_FILE = /\.(vue|svelte|astro|component\.html)$/;
const TEMPLATE_PARSER = /^(vue|angular|lwc|glimmer)$|template|jinja|django|liquid|twig|blade|nunjucks/;
const SCRIPT_FILE = /\.[cm]?[jt]sx?$/;

interface Tag {
  text: string;
  line: number;
  /** It is in neither a string nor a comment, as far as its own line shows. */
  isUnquoted: boolean;
}

/** The template tags of one file. */
export class TemplateTags {
  readonly #file: string;
  readonly #text: string;
  readonly #parsesTags: boolean;
  #tags: Tag[] | undefined;

  constructor(file: string, text: string, parser: unknown) {
    this.#file = file;
    this.#text = text;
    this.#parsesTags = COMPONENT_FILE.test(file) || TEMPLATE_PARSER.test(String(parser));
  }

  /** Whether the file is a template whose layout is significant, even if formatting would keep each tag. */
  hasSignificantLayout(tree: string): boolean {
    if (![".html", ".yaml", ".yml"].includes(extname(this.#file))) return false;
    const tags = this.#listTags();
    if (tags.some(({ text, isUnquoted }) => isUnquoted && STATEMENT.test(text))) return true;
    const isHelmTemplates = (directory: string): boolean =>
      basename(directory) === "templates" && isFile(join(dirname(directory), "Chart.yaml"));
    return tags.length > 0 && listAncestorDirectories(dirname(this.#file), tree).some(isHelmTemplates);
  }

  /** Whether a tag can be the cause of a syntax error on `line`. */
  explainsSyntaxError(line: number | undefined): boolean {
    // Multi-line strings are common in scripts, so a tag on another line may be quoted.
    const isScript = SCRIPT_FILE.test(this.#file);
    return this.#listTags().some((tag) => tag.isUnquoted && (!isScript || tag.line === line));
  }

  /** Whether `formatted` lacks a tag, or changes more of one than the padding inside its delimiters. */
  hasDamagedTag(formatted: string): boolean {
    if (formatted === this.#text) return false;
    const removePadding = (text: string): string => text.replace(/(?<=\{\{) +| +(?=\}\})/g, "");
    const isScript = SCRIPT_FILE.test(this.#file);
    const tags = this.#listTags().filter(({ isUnquoted }) => isUnquoted || !isScript);
    const output = tags.length > 0 ? removePadding(formatted.replaceAll("\r", "")) : "";
    let offset = 0;
    return tags.some(({ text }) => {
      offset = output.indexOf(removePadding(text.replaceAll("\r", "")), offset) + 1;
      return offset === 0;
    });
  }

  #listTags(): Tag[] {
    return (this.#tags ??= this.#parsesTags ? [] : findTags(this.#file, this.#text));
  }
}

function findTags(file: string, text: string): Tag[] {
  let [line, lineStart] = [1, 0];
  // Outside HTML, `${{ a }}` is an expression of GitHub Actions and `={{ a }}` an object in JSX.
  const matches = [...text.matchAll(TAG)].filter(
    ({ index }) => file.endsWith(".html") || !/^[$=]\{\{/.test(text.slice(Math.max(index - 1, 0), index + 2)),
  );
  return matches.map(({ 0: tag, index }) => {
    for (let end; (end = text.indexOf("\n", lineStart)) >= 0 && end < index; lineStart = end + 1) line++;
    const prefix = text.slice(Math.max(lineStart, index - 1000), index).replace(/(["'`]).*?\1/g, "");
    return { text: tag, line, isUnquoted: !/(^|\W)["'`]|(^|\s)(#|\/\/)/.test(prefix) };
  });
}
