// Usage: node [V8 flags] write-code-caches.mjs DIRECTORY SUFFIX BUNDLE
// Writes NAME.SUFFIX, the V8 code cache of each NAME.js in DIRECTORY. V8 compiles a function at its first call, so a
// cache includes only the functions that ran while the CommonJS BUNDLE was loaded.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import vm from "node:vm";

const [directory, suffix, bundle] = process.argv.slice(2);
const scriptsByName = new Map();
vm.Script = class extends vm.Script {
  constructor(source, { filename }) {
    super(source, { filename });
    scriptsByName.set(basename(filename), this);
  }
};
createRequire(import.meta.url)(bundle);

for (const name of readdirSync(directory).filter((entry) => entry.endsWith(".js"))) {
  const filename = join(directory, name);
  const script = scriptsByName.get(name) ?? new vm.Script(readFileSync(filename, "utf8"), { filename });
  writeFileSync(filename.replace(/js$/, suffix), script.createCachedData());
}
