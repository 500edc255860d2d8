import { createNodeScenario } from "../real/node.ts";

export default (directory) => createNodeScenario("jest", directory);
