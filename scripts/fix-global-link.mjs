// For `npm install -g <git URL>`, npm prepares its temporary clone with an inner `npm install` that inherits `-g`.
// That links the clone into the global directory, so the package would be unpacked through the link and deleted
// with the clone. This script replaces the link with an empty directory.
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";

const clone = realpathSync(join(import.meta.dirname, ".."));
const { npm_config_global_prefix: prefix = "", _PACOTE_NO_PREPARE_: isInnerInstall } = process.env;
const installPath = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", "afteredit");

const linksToClone =
  existsSync(installPath) && lstatSync(installPath).isSymbolicLink() && realpathSync(installPath) === clone;
if (linksToClone && basename(clone).startsWith("git-clone") && !isInnerInstall) {
  unlinkSync(installPath);
  mkdirSync(installPath);
}
