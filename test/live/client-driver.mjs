// Runs the scripted model and a client together, so that they can share an isolated network namespace. Reads `{
// command, script }` from stdin, and prints the client's result and `modelInputs` as JSON. `{{model}}` in the
// command or the environment is replaced with the model's URL.
import { json } from "node:stream/consumers";
import { execa } from "execa";
import { startScriptedModel } from "./scripted-model.mjs";

const { command, script } = await json(process.stdin);
const { url, modelInputs, close } = await startScriptedModel(script);
const substituteModelUrl = (text) => text.replaceAll("{{model}}", url);
const variables = Object.entries(process.env).map(([name, value]) => [name, substituteModelUrl(value)]);
const env = { ANTHROPIC_BASE_URL: url, ...Object.fromEntries(variables) };
const [program, ...args] = command.map(substituteModelUrl);
const { exitCode, stdout, stderr } = await execa(program, args, { env, stdin: "ignore", reject: false });
close();
console.log(JSON.stringify({ exitCode, stdout, stderr, modelInputs }));
