// `npm run test:unit`: the tests of packages/ and apps/, which need only Node, git, bash and the system's standard
// utilities, such as mv and tar. A file there that needs another tool, or is slow, is named *.integration.test.ts.
import { defaultExclude, defineConfig } from "vitest/config";
import fullConfig from "./vitest.config.mjs";

export default defineConfig({
  test: {
    ...fullConfig.test,
    include: ["{packages,apps}/*/test/**/*.test.ts"],
    exclude: [...defaultExclude, "**/*.integration.test.ts"],
    env: {},
  },
});
