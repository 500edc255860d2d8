import { existsSync } from "node:fs";
import type { Environment } from "../model/hook-event.ts";
import type { Config } from "./schema.ts";

/** Returns a message if an `onlyIf` condition forbids running checks in `env`. */
export function findUnmetCondition({ onlyIf }: Config, env: Environment): string | undefined {
  if (onlyIf.env !== undefined && !env[onlyIf.env])
    return `afteredit.json runs checks only where ${onlyIf.env} is set.`;
  if (onlyIf.container && !isInContainer(env)) return "afteredit.json runs checks only in a container.";
  return undefined;
}

function isInContainer(env: Environment): boolean {
  const hasMarkerFile = ["/.dockerenv", "/run/.containerenv"].some((file) => existsSync(file));
  return hasMarkerFile || Boolean(env.container) || Boolean(env.KUBERNETES_SERVICE_HOST);
}
