/** Prints the summary line that CI parses at the end of a test run. */
export default class CountReporter {
  onTestRunEnd(modules, unhandledErrors) {
    const countTests = (state) => modules.flatMap((module) => [...module.children.allTests(state)]).length;
    const loadErrorCount = modules.filter((module) => module.errors().length > 0).length;
    const failedCount = countTests("failed") + loadErrorCount + unhandledErrors.length;
    console.log(`${countTests("passed")} passed, ${failedCount} failed, ${countTests("skipped")} skipped`);
  }
}
