#!/usr/bin/env node
// Entry point of the `afteredit` command. `hook` runs several times per edit, so it is handled here using only
// Node built-ins.
import { loadBundle } from "../installation.ts";
import { runHookCommand } from "./hook.ts";
import { DETACHED_FLAG, handleDetachedEvent } from "./detached-event.ts";

const [command, ...args] = process.argv.slice(2);
if (command === "hook" && args[0] === DETACHED_FLAG) void handleDetachedEvent(args.slice(1));
else if (command === "hook" && !args.includes("--help")) void runHookCommand(args);
else loadBundle(command === "stop" && args.length === 0 ? "stop.cjs" : "cli.cjs");
