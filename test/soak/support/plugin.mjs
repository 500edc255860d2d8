// Fast, real checks for the soak tests that do not depend on a particular tool.
import scripts from "../../support/scripts-plugin.mjs";

const [scriptsCheck] = scripts.checks;
const trimTrailingSpaces = (_file, text) => ({ text: text.replace(/ +$/gm, "") });

export default {
  name: "soak",
  checks: [
    { id: "soak/trim", kind: "format", files: ["**/*.js"], start: () => ({ format: trimTrailingSpaces }) },
    { ...scriptsCheck, id: "soak/worker", files: ["*.js", "many/**"] },
    { ...scriptsCheck, id: "soak/command", files: ["commands/*.js"], resident: false },
  ],
};
