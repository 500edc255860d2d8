import { createBundleConfig } from "../../scripts/bundle.mjs";

export default createBundleConfig("src/index.ts");
