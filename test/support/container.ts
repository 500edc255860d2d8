// Simulates `docker exec -i` with bubblewrap.
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/**
 * The container mounts the project at /mnt. It hides the project's host path, afteredit's code and the caller's
 * environment. As with Docker, the command is not a descendant of the prefix process. If `programs` is set, only
 * those and sh, cat and grep are on the container's PATH.
 */
export async function createContainer(scratch, programs?) {
  const home = join(scratch.base, "container");
  mkdirSync(join(home, "bin"), { recursive: true });
  const findProgram = async (program) => (await scratch.run(["sh", "-c", 'command -v "$0"', program])).stdout;
  for (const program of programs ? ["sh", "cat", "grep", ...programs] : [])
    symlinkSync(await findProgram(program), join(home, "bin", program));
  const args = [
    ...[
      await findProgram("env"),
      "-i",
      `PATH=${programs ? "/srv/bin" : process.env.PATH}`,
      "HOME=/srv",
      "TMPDIR=/srv",
    ],
    ...[await findProgram("bwrap"), "--ro-bind", "/", "/", "--dev", "/dev", "--tmpfs", scratch.base],
    ...["--tmpfs", dirname(scratch.cli[1]), "--bind", scratch.root, "/mnt", "--bind", home, "/srv"],
  ];
  const script = `#!/bin/sh
[ -e '${home}/down' ] && { echo 'Error response from daemon: container app is not running' >&2; exit 1; }
exec 3<&0
(${args.map((arg) => `'${arg}'`).join(" ")} "$@" <&3 &) | '${await findProgram("cat")}'
`;
  const prefixScript = join(scratch.base, "enter");
  writeFileSync(prefixScript, script, { mode: 0o755 });
  return {
    home,
    prefix: { run: [prefixScript, "--chdir", "{{cwd}}"], paths: { ".": "/mnt" } },
    stop: () => writeFileSync(join(home, "down"), ""),
  };
}
