// Each export creates a function that unpacks one package version into `directory` with the registry's own client.
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import fastGlob from "fast-glob";

async function extractArchive(workDirectory, pattern, directory) {
  const archive = readdirSync(workDirectory).find((name) => pattern.test(name));
  await execa("tar", ["-xf", join(workDirectory, archive), "-C", directory, "--strip-components=1"]);
}

export const createNpmUnpacker = (spec) => async (workDirectory, directory) => {
  await execa("npm", ["pack", "--ignore-scripts", spec], { cwd: workDirectory });
  await extractArchive(workDirectory, /\.tgz$/, directory);
};

export const createCondaUnpacker = (spec) => async (workDirectory, directory) => {
  const prefix = join(workDirectory, "prefix");
  const channelArgs = ["--override-channels", "--channel", "conda-forge"];
  await execa("micromamba", [
    "create",
    "--yes",
    "--no-deps",
    "--always-copy",
    "--prefix",
    prefix,
    ...channelArgs,
    spec,
  ]);
  cpSync(prefix, directory, { recursive: true });
};

export const createDebianUnpacker = (spec, path) => async (workDirectory, directory) => {
  await execa("apt-get", ["download", spec], { cwd: workDirectory });
  await execa("dpkg-deb", ["--extract", readdirSync(workDirectory)[0], "root"], { cwd: workDirectory });
  cpSync(join(workDirectory, "root", path), directory, { recursive: true });
};

/** Uses the machine's Debian mirror with separate package lists, so that apt's configuration is not changed. */
export const createDebianSourceUnpacker = (spec) => async (workDirectory, directory) => {
  for (const name of ["parts", "lists/partial"]) mkdirSync(join(workDirectory, name), { recursive: true });
  for (const name of fastGlob.sync("debian*.sources", { cwd: "/etc/apt/sources.list.d" })) {
    const text = readFileSync(join("/etc/apt/sources.list.d", name), "utf8");
    writeFileSync(join(workDirectory, "parts", name), text.replace(/^Types:.*/gm, "Types: deb-src"));
  }
  const aptPaths = {
    "Etc::SourceParts": "parts",
    "Etc::SourceList": "none",
    "State::Lists": "lists",
    Cache: ".",
  };
  const options = Object.entries(aptPaths).flatMap(([key, name]) => [
    "-o",
    `Dir::${key}=${join(workDirectory, name)}`,
  ]);
  await execa("apt-get", [...options, "update"]);
  await execa("apt-get", [...options, "source", "--download-only", "--tar-only", spec], {
    cwd: workDirectory,
  });
  await extractArchive(workDirectory, /\.orig\.tar/, directory);
};
