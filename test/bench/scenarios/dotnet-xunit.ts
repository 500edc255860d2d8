// The scenario for a third-party xUnit project whose packages are already on the machine.
import { createEditGenerator } from "../real/edits.ts";
import sampleScenario from "./dotnet.ts";

const METHOD_HEADER = /^[ \t]*(?:public|private|internal|protected) [^=;\n]*\)\s*\{/gm;

export default (directory) => ({
  directory,
  outputDirectories: ["bin", "obj"],
  plugins: ["dotnet-xunit"],
  target: sampleScenario.target,
  install: sampleScenario.install,
  cleanUp: sampleScenario.cleanUp,
  createEdit: createEditGenerator(directory, {
    sources: ["**/*.cs", "!**/{bin,obj,test,tests,*Test,*Tests}/**"],
    findBodyOffsets: (text) =>
      [...text.matchAll(METHOD_HEADER)].map(({ index, 0: head }) => index + head.length),
    formatStatement: (marker, isBreaking) =>
      ` if ("${marker}".Length ${isBreaking ? "!=" : "=="} 0) throw new System.Exception("${marker}");`,
  }),
  /** Test classes are seldom named after a source file, so the peer has no filter. The build dominates its time. */
  checks: ["dotnet test --no-restore"],
});
