// Answers each IPC payload through the SDK's hooks, which run the same client without starting a process per call.
import { pathToFileURL } from "node:url";

const { hooks } = await import(pathToFileURL(process.argv[2]).href);
process.on("message", async (payload) =>
  process.send(await hooks[payload.hook_event_name][0].hooks[0](payload)),
);
