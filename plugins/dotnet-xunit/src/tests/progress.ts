// Parses the lines in which xUnit's reporters print the start and end of each test.

export interface TestEvent {
  name: string;
  isStart: boolean;
}

/**
 * Microsoft.Testing.Platform prints no test starts and has no option that selects an xUnit reporter. This variable
 * enables xUnit's TeamCity reporter, whose lines it prints.
 */
export const PLATFORM_REPORTER_ENV = { TEAMCITY_PROJECT_NAME: "afteredit" };

// The format of the verbose reporter, which the host also uses. VSTest adds a timestamp.
const VERBOSE_LINE = /^(?:\[xUnit\.net [\d:.]+\])?\s*(\S.*) \[(STARTING|FINISHED)\](?: Time: \S+)?$/;
const TEAMCITY_LINE = /##teamcity\[test(Started|Finished) .*? name='((?:[^'|]|\|.)*)'/;

export function parseTestEvent(line: string): TestEvent | undefined {
  const [, name, event] = VERBOSE_LINE.exec(line) ?? [];
  if (name !== undefined) return { name, isStart: event === "STARTING" };
  const [, messageType, escapedName] = TEAMCITY_LINE.exec(line) ?? [];
  if (escapedName === undefined) return undefined;
  return { name: unescapeTeamCityValue(escapedName), isStart: messageType === "Started" };
}

/** The other TeamCity messages repeat what the platform prints itself. */
export function isTeamCityMessage(line: string): boolean {
  return line.includes("##teamcity[");
}

function unescapeTeamCityValue(value: string): string {
  return value.replace(/\|(?:0x([\da-f]{4})|(.))/gi, (_, hex: string | undefined, character: string) =>
    hex === undefined ? character.replace(/[nr]/, " ") : String.fromCharCode(parseInt(hex, 16)),
  );
}
