// The default benchmark projects: packages that ship their tests. Few ship their test config, so it is added here.
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import fastGlob from "fast-glob";
import { linkToolchain, REPO_ROOT } from "../../support/repo.ts";
import {
  createCondaUnpacker,
  createDebianUnpacker,
  createDebianSourceUnpacker,
  createNpmUnpacker,
} from "./registries.ts";

const CACHE_DIRECTORY = join(REPO_ROOT, ".tools/cache/recall/projects");
const BABEL = { presets: [["@babel/preset-env", { targets: { node: "current" } }]] };

/** `keep` lists the globs of the package's files to keep, and `add` the files to write in addition. */
export const PROJECTS = [
  {
    plugin: "jest",
    name: "jsx-ast-utils 3.3.5",
    unpack: createNpmUnpacker("jsx-ast-utils@3.3.5"),
    keep: ["*.js", "src/**", "__tests__/**", "!**/*-flowparser-test.js"],
    add: {
      "babel.config.json": BABEL,
      "package.json": {
        scripts: { test: "jest" },
        jest: { testPathIgnorePatterns: ["helper.js"] },
        dependencies: {
          "@babel/parser": "7.22.7",
          "array-includes": "3.1.6",
          "array.prototype.flat": "1.3.1",
          "flow-parser": "0.126.1",
          "object.assign": "4.1.4",
          "object.entries": "1.1.6",
          "object.fromentries": "2.0.6",
          "object.values": "1.1.6",
        },
      },
    },
  },
  {
    plugin: "jest",
    name: "htmlparser2 8.0.1",
    unpack: createDebianSourceUnpacker("node-htmlparser2=8.0.1-4"),
    keep: ["src/**"],
    // jest 30 rejects the format of its snapshots.
    toolchain: "previous",
    add: {
      "babel.config.json": { presets: [...BABEL.presets, "@babel/preset-typescript"] },
      "package.json": {
        scripts: { test: "jest" },
        jest: {
          moduleNameMapper: { "^(\\..*)\\.js$": "$1" },
          snapshotFormat: { escapeString: true, printBasicPrototype: true },
        },
        dependencies: { domelementtype: "2.3.0", domhandler: "5.0.3", domutils: "3.0.1", entities: "4.3.0" },
      },
    },
  },
  {
    plugin: "vitest",
    name: "@mswjs/interceptors 0.39.8",
    unpack: createNpmUnpacker("@mswjs/interceptors@0.39.8"),
    // The interceptors' tests need a DOM or a server, and createRequestId.test.ts needs a helper that is not
    // shipped.
    keep: ["src/*.ts", "src/utils/**", "!src/{RemoteHttpInterceptor,index,createRequestId.test}.ts"],
    add: {
      "vitest.config.mjs": 'export default { test: { globals: true, pool: "threads", isolate: false } };\n',
      "package.json": {
        scripts: { test: "vitest" },
        dependencies: {
          "@open-draft/deferred-promise": "2.2.0",
          "@open-draft/logger": "0.3.0",
          "@open-draft/until": "2.1.0",
          outvariant: "1.4.3",
          "strict-event-emitter": "0.5.1",
        },
      },
    },
  },
  {
    plugin: "pytest",
    name: "toolz 1.0.0",
    unpack: createCondaUnpacker("toolz=1.0.0"),
    keep: ["{toolz,tlz}/**/*.py"],
    add: { "pytest.ini": "[pytest]\n" },
  },
  {
    plugin: "go",
    name: "go-cmp 0.5.9",
    unpack: createDebianUnpacker(
      "golang-github-google-go-cmp-dev=0.5.9-1",
      "usr/share/gocode/src/github.com/google/go-cmp",
    ),
    keep: ["**"],
  },
  {
    plugin: "go",
    name: "gobwas-glob 0.2.3",
    unpack: createDebianUnpacker(
      "golang-github-gobwas-glob-dev=0.2.3+git20180208.19c076c-2",
      "usr/share/gocode/src/github.com/gobwas/glob",
    ),
    keep: ["**"],
    add: { "go.mod": "module github.com/gobwas/glob\n\ngo 1.13\n" },
  },
];

/** Returns the project's directory, and downloads the project if it is not cached. */
export async function downloadProject({ name, unpack, keep, add = {}, toolchain = "current" }) {
  const projectDirectory = join(CACHE_DIRECTORY, name.replace(/[^\w.]+/g, "-").replace(/^-/, ""));
  if (existsSync(projectDirectory)) return projectDirectory;
  mkdirSync(CACHE_DIRECTORY, { recursive: true });
  const base = mkdtempSync(join(CACHE_DIRECTORY, "part-"));
  const [workDirectory, cwd] = [join(base, "work"), join(base, "project")];
  try {
    for (const directory of [workDirectory, cwd]) mkdirSync(directory);
    await unpack(workDirectory, cwd);
    const keptFiles = new Set(fastGlob.sync(keep, { cwd }));
    for (const file of fastGlob.sync("**", { cwd, dot: true }))
      if (!keptFiles.has(file)) rmSync(join(cwd, file));
    for (const [file, content] of Object.entries(add))
      writeFileSync(join(cwd, file), typeof content === "string" ? content : JSON.stringify(content));
    if (add["package.json"]) {
      await execa("npm", ["install", "--ignore-scripts", "--no-package-lock", "--no-audit"], { cwd });
      linkToolchain(cwd, toolchain);
    }
    renameSync(cwd, projectDirectory);
    return projectDirectory;
  } finally {
    rmSync(base, { recursive: true, force: true });
  }
}
