import fc from "fast-check";
import { expect, test } from "vitest";
import { seed } from "../../../test/support/seed.ts";
import { parseBuildErrors } from "../src/build/diagnostics.ts";
import { scanCSharp } from "../src/source/scan-csharp.ts";
import { readTrx } from "../src/tests/trx.ts";

const assertProperty = (arbitrary, check) => fc.assert(fc.property(arbitrary, check), { seed, numRuns: 300 });
const name = fc.stringMatching(/^[A-Z][a-zé]{1,5}$/);
const member = fc.constantFrom(
  'string a = "class No { \\" ";',
  'string b = @"\\"" } class No {";',
  'string c = $"{{ {(x ? "}" : $"{y}")} {n:#,##0} {d:yyyy\'/\'MM}";',
  'string d = """ " } class No { """;',
  'string e = $$"""{ "a": {{x}} """;',
  "char f = '{', g = '\\'', h = '\"';",
  'string i = "", j = @"";',
  "// class No {\n",
  "/* } record No; */",
  "\n#region class No {\n",
  "void M<T, U>(T record) where T : class where U : struct { if (a < b) { } }",
  "public static bool operator <(A a, A b) => a.X < b.X;",
  "int[] P { get; } = [1, 2];",
  "Func<int> F = () => { var record = 1; return record; };",
  "object Q => from record in all where record is Thing select record;",
);
const { type } = fc.letrec((tie) => ({
  type: fc.record({
    name,
    keyword: fc.constantFrom("class", "record", "record struct", "struct", "interface"),
    tail: fc.constantFrom("", "<T> where T : class", "(int a) : Base(a), IOther"),
    body: fc.array(fc.oneof({ maxDepth: 3 }, member, member, tie("type")), { maxLength: 4 }),
  }),
}));
const formatDeclaration = (part) =>
  part.name
    ? `[A("]")] public ${part.keyword} ${part.name}${part.tail} { ${part.body.map(formatDeclaration).join(" ")} }`
    : part;
const listFullNames = (part, prefix) =>
  part.name
    ? [prefix + part.name, ...part.body.flatMap((inner) => listFullNames(inner, `${prefix}${part.name}+`))]
    : [];

test("the scanner finds exactly the declared types, regardless of member content", () => {
  assertProperty(fc.tuple(fc.array(type, { maxLength: 3 }), fc.boolean()), ([types, isBlock]) => {
    const body = types.map(formatDeclaration).join("\n");
    const source = scanCSharp(
      isBlock ? `namespace A { namespace B { ${body} } }` : `using X;\nnamespace A.B;\n${body}`,
    );
    expect(source.types.map(({ fullName }) => fullName)).toEqual(
      types.flatMap((part) => listFullNames(part, "A.B.")),
    );
    expect(source).toMatchObject({ isBalanced: true, isGlobal: false, hasEntryPoint: false });
  });
});

test("the scanner terminates on any input", () => {
  const piece = fc.constantFrom(..."{}()[]<>\"'$@\\/*#:;=\n", "class A", "namespace ", "extension", '"""');
  assertProperty(fc.array(piece, { maxLength: 40 }), (pieces) => {
    expect(scanCSharp(pieces.join("")).types.length).toBeLessThanOrEqual(pieces.length);
  });
});

test("MSBuild's and the compiler's format of an error give the same finding", () => {
  const path = fc.stringMatching(/^[a-z][a-z ()[\]é'$1,]{0,12}\.cs$/);
  const message = fc.stringMatching(/^[A-Z][a-z '[\]():]{0,30}$/);
  assertProperty(fc.tuple(path, fc.integer({ min: 1, max: 9999 }), message), ([file, line, text]) => {
    const errorLine = `/p/${file}(${line},7): error CS0103: ${text}`;
    const output = [
      errorLine,
      `${errorLine} [/p/A.csproj::TargetFramework=net10.0]`,
      "/p/a.cs(1,1): warning CS1: no",
    ];
    expect(parseBuildErrors(output.join("\r\n"), "/p")).toEqual([
      { severity: "error", file: `/p/${file}`, line, column: 7, rule: "CS0103", message: text },
    ]);
  });
});

test("only the TRX outcome Passed is a pass, and a skipped test is not a result", () => {
  const outcome = fc.constantFrom("Passed", "Failed", "NotExecuted", "Timeout", "Error");
  assertProperty(fc.array(fc.tuple(name, outcome, fc.nat(127))), (tests) => {
    const xml = tests.map(
      ([className, outcomeName, code], id) =>
        `<UnitTestResult testId="${id}" outcome="${outcomeName}"><Message>&#x${code.toString(16)};</Message></UnitTestResult>
         <UnitTest id="${id}"><TestMethod className="${className}" /></UnitTest>`,
    );
    const { results } = readTrx(`<TestRun>${xml.join("")}</TestRun>`, "/p");
    expect(results.map(({ className, failure }) => [className, failure === undefined])).toEqual(
      tests
        .filter(([, outcomeName]) => outcomeName !== "NotExecuted")
        .map(([className, outcomeName]) => [className, outcomeName === "Passed"]),
    );
  });
});
