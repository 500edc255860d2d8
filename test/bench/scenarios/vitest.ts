import { createNodeScenario } from "../real/node.ts";

export default (directory) => createNodeScenario("vitest", directory);
