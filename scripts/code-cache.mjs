// Build plugins that ship CommonJS chunks with their V8 code cache, so that Node does not parse them at start-up.
// V8 accepts a cache only with the Node release and the V8 flags that created it, and otherwise compiles the source.
// It compares only the length of the source, so each cache's file name includes the unique `buildId`.
import { execFileSync } from "node:child_process";
import { join, resolve } from "node:path";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";

// For a smaller chunk, reading two more files costs about as much as parsing it.
const MIN_CHUNK_LENGTH = 20_000;
const PARAMETERS = "exports, require, module, __filename, __dirname";

/** For a single-file program. The source stays in that file, and the cache includes every function body. */
export function createInlineCodeCachePlugin(buildId) {
  return {
    name: "inline-code-cache",
    generateBundle(_options, chunks) {
      const entry = Object.values(chunks).find(({ isEntry }) => isEntry);
      const [, shebang, code] = /^(#!.*\n)([^]*)/.exec(entry.code);
      const source = wrapInFunction(code, this.parse(code));
      const fileName = `compiled/${entry.name}.${buildId}.v8`;
      this.emitFile({ type: "asset", fileName, source: createEagerCache(source) });
      entry.code = shebang + formatLoader(JSON.stringify(source), "__filename", `__dirname + "/${fileName}"`);
    },
  };
}

/**
 * For large chunks. Each becomes a loader for its source in `compiled/`. The caches include only the functions that
 * run while the bundle `warmUpBundle` loads. A second set of caches serves processes that start with `nodeFlags`.
 */
export function createCodeCachePlugin(buildId, { warmUpBundle, nodeFlags }) {
  const [defaultSuffix, flagsSuffix] = [`${buildId}.v8`, `${buildId}.flags.v8`];
  const suffixExpression = `(process.execArgv.join(" ") === "${nodeFlags.join(" ")}" ? "${flagsSuffix}" : "${defaultSuffix}")`;
  return {
    name: "code-cache",
    generateBundle(_options, chunks) {
      for (const chunk of Object.values(chunks).filter(({ code }) => code?.length >= MIN_CHUNK_LENGTH)) {
        const basePath = `compiled/${chunk.fileName.replace(/\.cjs$/, "")}`;
        const source = wrapInFunction(chunk.code, this.parse(chunk.code));
        this.emitFile({ type: "asset", fileName: `${basePath}.js`, source });
        const sourcePath = `__dirname + "/${basePath}.js"`;
        const cachePath = `__dirname + "/${basePath}." + ${suffixExpression}`;
        chunk.code = formatLoader(`readFileSync(${sourcePath}, "utf8")`, sourcePath, cachePath);
      }
    },
    writeBundle({ dir }) {
      const writeCaches = (flags, suffix) => {
        const script = join(import.meta.dirname, "write-code-caches.mjs");
        const args = [...flags, script, resolve(dir, "compiled"), suffix, resolve(dir, warmUpBundle)];
        execFileSync(process.execPath, args, { env: { ...process.env, NODE_OPTIONS: undefined } });
      };
      writeCaches([], defaultSuffix);
      writeCaches(nodeFlags, flagsSuffix);
    },
  };
}

/** Each parameter is a JavaScript expression. `filename` appears in stack traces. */
function formatLoader(source, filename, cachePath) {
  return `const { readFileSync } = require("node:fs");
let cachedData;
try { cachedData = readFileSync(${cachePath}); } catch {}
new (require("node:vm").Script)(${source}, { filename: ${filename}, cachedData })
  .runInThisContext()(${PARAMETERS}, (specifier) => import(specifier));
`;
}

/** A `vm.Script` cannot call `import()`, so each such call in the syntax tree `program` becomes `importModule()`. */
function wrapInFunction(code, program) {
  const importOffsets = new Set();
  const visitNode = (node) => {
    if (node.type === "ImportExpression") importOffsets.add(node.start);
    for (const child of Object.values(node)) if (child && typeof child === "object") visitNode(child);
  };
  visitNode(program);
  const body = code.replace(/\bimport\b/g, (keyword, offset) =>
    importOffsets.delete(offset) ? "importModule" : keyword,
  );
  if (importOffsets.size > 0) throw new Error(`Expected import() at the offsets ${[...importOffsets]}.`);
  return `(function (${PARAMETERS}, importModule) {${body}\n})`;
}

function createEagerCache(source) {
  setFlagsFromString("--no-lazy");
  const script = new Script(source);
  setFlagsFromString("--lazy");
  return script.createCachedData();
}
