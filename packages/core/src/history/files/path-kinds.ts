// Classifies git-ignored paths by name, to separate the user's data from what a tool can produce again.
import { isDependencyDirectory } from "../../guard/walk-files.ts";

const CACHE_DIRECTORY =
  /^(__pycache__|\.[\w-]*cache|\.(venv|tox|nox|next|nuxt|svelte-kit|angular|astro|turbo|gradle|terraform|yarn|pnpm-store|nyc_output|hypothesis|vs)|bower_components|Pods|.+\.egg-info)$/;
/** Marks a Python virtual environment, or a cache as https://bford.info/cachedir/ specifies. */
const CACHE_MARKERS = ["pyvenv.cfg", "CACHEDIR.TAG"];
const OUTPUT_DIRECTORY =
  /^(_?build|dist|out|target|bin|obj|vendor|coverage|htmlcov|test-?results|playwright-report|\.?te?mp|logs?)$/i;
const INTERMEDIATE_FILE =
  /(\.(log|tmp|pid|lock|sock|sw[op]|pyc|o|obj|d|class|tsbuildinfo|aux|bbl|bcf|blg|fdb_latexmk|fls|lo[ft]|out|toc|synctex\.gz|run\.xml)|-(wal|shm|journal)|~)$|^\.(DS_Store|coverage.*|\w+cache)$/;

/** Whether a directory holds installed dependencies or a cache, which history neither saves nor reports as lost. */
export function isReproducibleDirectory(name: string, vendored: string[]): boolean {
  return isDependencyDirectory(name, vendored) || CACHE_DIRECTORY.test(name);
}

export function isCacheMarker(name: string): boolean {
  return CACHE_MARKERS.includes(name);
}

export function isOutputDirectory(name: string): boolean {
  return OUTPUT_DIRECTORY.test(name);
}

/** Whether the git-ignored file at the tree path `path` is a build output or a temporary file, judging by its name. */
export function isGeneratedPath(path: string): boolean {
  const directories = path.split("/");
  return INTERMEDIATE_FILE.test(directories.pop() ?? "") || directories.some(isOutputDirectory);
}
