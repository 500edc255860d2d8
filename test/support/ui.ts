import { once } from "node:events";
import { createInterface } from "node:readline";
import { execa } from "execa";
import { chromium } from "playwright-core";

/** Runs `afteredit ui` in `scratch` until `stop` is called. */
export async function startUi(scratch, args = ["--no-open"]) {
  const [node, ...cli] = scratch.cli;
  const options = { cwd: scratch.root, env: scratch.env, extendEnv: false, reject: false };
  const child = execa(node, [...cli, "ui", ...args], options);
  const [url] = await Promise.race([
    once(createInterface({ input: child.stdout }), "line"),
    child.then(({ stderr }) => Promise.reject(new Error(stderr))),
  ]);
  const { origin, searchParams } = new URL(url);
  const token = searchParams.get("token");
  return { url, origin, token, api: `${origin}/${token}/api`, stop: () => (child.kill(), child) };
}

/** Launches the `chromium` on PATH. */
export async function launchBrowser() {
  const { stdout: executablePath } = await execa("sh", ["-c", "command -v chromium"]);
  const args = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ];
  return chromium.launch({ executablePath, args });
}
