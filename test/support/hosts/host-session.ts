// Connects a host simulator to the real dispatcher in this process.
import { splitEvent } from "../../../apps/cli/src/client/split-event.ts";
import { createDispatcher, createWorkspace } from "../../../packages/core/src/index.ts";
import { parsePayload, filterToolEnvironment } from "../../../packages/hosts/src/index.ts";
import { registerCleanup } from "../suite-fixture.ts";
import { HOST_SIMULATORS } from "./simulators.ts";
import { createHostProject } from "./project.ts";

/**
 * If `hasDuplicateHooks` is true, each hook fires twice concurrently, as if from a second settings file. If
 * `hasServer` is false, each call gets a new dispatcher, so no state stays in memory.
 */
export async function createHostSession(host, { hasDuplicateHooks = false, hasServer = true } = {}) {
  const simulator = HOST_SIMULATORS[host];
  const { scratch, readRuleLog } = await createHostProject(simulator.apiKeyVariable);
  const options = {
    worktreeRoot: scratch.root,
    stateDirectory: scratch.env.AFTEREDIT_HOME,
    catalog: {},
    workerEntry: "",
  };
  const startDispatcher = () => {
    const workspace = createWorkspace({ ...options, isServer: hasServer });
    registerCleanup(() => workspace.close());
    return createDispatcher(workspace);
  };
  const server = hasServer && startDispatcher();
  let [clock, nextCallId] = [1_700_000_000_000, 0];

  const deliverEvent = async (name, fields) => {
    const payload = JSON.parse(
      JSON.stringify(simulator.createPayload(name, { cwd: scratch.root, ...fields })),
    );
    const { event, render } = parsePayload(payload, scratch.base);
    if (event.host !== host)
      throw new Error(`The ${name} payload of host ${host} was parsed as host ${event.host}`);
    const worktreeEvent = {
      ...splitEvent(event).get(scratch.root),
      source: `${event.source} ${fields.isDuplicate}`,
    };
    const env = filterToolEnvironment({ ...scratch.env, [simulator.apiKeyVariable]: "key" }, event.host);
    return simulator.parseReply(
      render(await (server || startDispatcher()).handle(worktreeEvent, env, new AbortController().signal)),
      name,
    );
  };

  /**
   * Fires all hooks of one event. Returns their texts for the agent and the user, and their `effects` on the host.
   */
  const send = async (name, fields = {}) => {
    const duplicateFlags = hasDuplicateHooks ? [false, true] : [false];
    const time = clock++;
    const replies = await Promise.all(
      duplicateFlags.map((isDuplicate) => deliverEvent(name, { time, ...fields, isDuplicate })),
    );
    const collectField = (key) => replies.flatMap((reply) => reply[key] ?? []);
    return {
      agent: collectField("agent").join("\n"),
      user: collectField("user").join("\n"),
      effects: collectField("effect"),
    };
  };

  /** Runs a batch of `[tool, action]` pairs in the host's hook order, and returns the feedback for the agent. */
  const runBatch = async (...steps) => {
    const time = clock++;
    const batch = steps.map(([tool, action]) => ({ tool, action, id: `call-${nextCallId++}` }));
    const sendPreToolEvent = ({ tool, id }) => send("before", { tool, id, time });
    const feedback = [];
    if (simulator.hookOrder === "pre-events-first") for (const call of batch) await sendPreToolEvent(call);
    for (const call of batch) {
      if (simulator.hookOrder !== "pre-events-first") await sendPreToolEvent(call);
      call.failed = (await call.action?.()) === false;
      if (simulator.hookOrder !== "batch") feedback.push((await send("after", call)).agent);
    }
    if (simulator.hookOrder === "batch") feedback.push((await send("after", { batch })).agent);
    return feedback.filter(Boolean).join("\n");
  };

  const edit = (file, from, to) => [
    simulator.edit(scratch.path(file), from, to),
    () => {
      const text = scratch.read(file);
      if (!text.includes(from)) throw new Error(`${file} does not contain ${from}:\n${text}`);
      scratch.write({ [file]: text.replace(from, to) });
    },
  ];
  const shell = (command) => [
    simulator.shell(command),
    async () => (await scratch.run(["sh", "-c", command])).exitCode === 0,
  ];

  const stop = async () => {
    const reply = await send("stop");
    if (reply.effects.length > 0 && simulator.echoesStopReason) await send("prompt", { prompt: reply.agent });
    return reply;
  };

  await send("start");
  await send("prompt", { prompt: "go" });
  return { simulator, scratch, readRuleLog, send, runBatch, edit, shell, stop };
}
