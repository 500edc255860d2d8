// Lists the external programs that the tests run. As a script, installs those that are not on PATH.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const toolsDirectory = join(import.meta.dirname, "../.tools");

/** `tests` lists the test directories and files that need `program`. */
const CONDA = [
  { program: "ruff", packages: ["ruff"], tests: ["plugins/ruff"] },
  { program: "mypy", packages: ["mypy"], tests: [] },
  { program: "black", packages: ["black"], tests: ["plugins/black"] },
  { program: "pytest", packages: ["pytest"], tests: ["plugins/pytest", "test/soak/runaway.test.ts"] },
  { program: "django-admin", packages: ["django", "pytest-django"], tests: ["plugins/pytest"] },
  { program: "just", packages: ["just"], tests: ["packages/core/test/commands"] },
  { program: "go", packages: ["go-nocgo"], tests: ["plugins/go", "plugins/gofmt"] },
  {
    program: "dotnet",
    packages: ["dotnet-sdk=10", "dotnet-aspnetcore=10"],
    tests: ["plugins/dotnet-xunit", "plugins/csharpier"],
  },
  ...(process.platform === "linux"
    ? [
        {
          program: "bwrap",
          packages: ["bubblewrap"],
          tests: ["test/e2e/prefix.test.ts", "test/soak/disk.test.ts"],
        },
      ]
    : []),
  { program: "pre-commit", packages: ["pre-commit"], tests: ["test/repo/ci-recipes.test.ts"] },
  { program: "shellcheck", packages: ["shellcheck"], tests: ["test/repo/writing-a-plugin.test.ts"] },
];
const DEBIAN = [
  { program: "chromium", packages: ["chromium"], tests: ["test/e2e/ui-page.test.ts"] },
  {
    program: "pdflatex",
    packages: ["texlive-latex-base"],
    tests: ["plugins/pdflatex", "test/e2e/ui-page.test.ts"],
  },
  { program: "make", packages: ["make"], tests: ["packages/core/test/commands"] },
  { program: "latexmk", packages: ["latexmk"], tests: ["plugins/pdflatex"] },
  { program: "makeglossaries", packages: ["texlive-latex-extra"], tests: ["plugins/pdflatex"] },
  { program: "pdftotext", packages: ["poppler-utils"], tests: ["plugins/pdflatex"] },
  { program: "xelatex", packages: ["texlive-xetex"], tests: ["plugins/pdflatex"] },
  { program: "lualatex", packages: ["texlive-luatex"], tests: ["plugins/pdflatex"] },
  { program: "biber", packages: ["biber", "texlive-bibtex-extra"], tests: ["plugins/pdflatex"] },
];

// conda-forge installs the dotnet command in the SDK directory, not in bin.
export const PATH = [
  process.env.PATH,
  join(toolsDirectory, "conda/bin"),
  join(toolsDirectory, "conda/lib/dotnet"),
].join(delimiter);

const isOnPath = (program) =>
  PATH.split(delimiter).some((directory) =>
    ["", ".exe"].some((extension) => existsSync(join(directory, program + extension))),
  );
const filterMissing = (programs) => programs.filter(({ program }) => !isOnPath(program));
const listMissingPackages = (programs) => filterMissing(programs).flatMap(({ packages }) => packages);

/** Returns the test paths whose programs are missing. Under CI it returns none, so those tests run and fail. */
export function listUntestablePaths() {
  return process.env.CI
    ? []
    : [...new Set(filterMissing([...CONDA, ...DEBIAN]).flatMap(({ tests }) => tests))];
}

function installMissing(programs, canInstall, ...commands) {
  if (filterMissing(programs).length === 0) return;
  const options = {
    stdio: ["ignore", "ignore", "inherit"],
    env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
  };
  if (canInstall) console.error(`Installing ${listMissingPackages(programs).join(", ")}. This happens once.`);
  if (canInstall) commands.every(([program, ...args]) => spawnSync(program, args, options).status === 0);
  if (filterMissing(programs).length === 0) return;
  const untested = new Set(filterMissing(programs).flatMap(({ tests }) => tests));
  console.error(
    `NOT TESTED: ${[...untested].join(", ")}. To get their tools, run:\n  ${commands.map((args) => args.join(" ")).join(" && ")}`,
  );
  if (process.env.CI) process.exitCode = 1;
}

if (process.argv[1] === import.meta.filename) {
  const prefix = join(toolsDirectory, "conda");
  const subcommand = existsSync(join(prefix, "conda-meta")) ? "install" : "create";
  const conda = [
    "micromamba",
    subcommand,
    "--yes",
    "--quiet",
    "--prefix",
    prefix,
    "--override-channels",
    "--channel",
    "conda-forge",
  ];
  installMissing(CONDA, isOnPath("micromamba"), [...conda, ...listMissingPackages(CONDA)]);
  const apt = ["apt-get", "install", "--yes", "--no-install-recommends", ...listMissingPackages(DEBIAN)];
  installMissing(DEBIAN, isOnPath("apt-get") && process.getuid?.() === 0, ["apt-get", "update"], apt);
}
