// Recognizes the branches that run only if a file is absent, as in `[ -f .env ] || cp .env.example .env`.
import type { AndOr, If, SyntaxNode } from "unbash";

interface ExistenceTest {
  path: string;
  isNegated: boolean;
}

/** Returns the path that does not exist, or is empty, whenever `child` of `parent` runs. */
export function findAbsentPath(parent: AndOr | If, child: SyntaxNode): string | undefined {
  if (parent.type === "If") {
    const test = parseExistenceTest(parent.clause);
    return test && child === (test.isNegated ? parent.then : parent.else) ? test.path : undefined;
  }
  const index = parent.commands.findIndex((command) => command === child);
  const test = parseExistenceTest(parent.commands[index - 1]);
  const [operator, earlierOperator] = [parent.operators[index - 1], parent.operators[index - 2]];
  // In `a && test || b` and in `a || test && b`, `b` can run without the test.
  const dependsOnTest = earlierOperator === undefined || earlierOperator === operator;
  return test && dependsOnTest && operator === (test.isNegated ? "&&" : "||") ? test.path : undefined;
}

function parseExistenceTest(node: SyntaxNode | undefined): ExistenceTest | undefined {
  switch (node?.type) {
    case "CompoundList":
      return node.commands.length === 1 ? parseExistenceTest(node.commands[0]?.command) : undefined;
    case "TestCommand":
      return parseExistenceTest(node.expression);
    case "TestNot":
      return node.negations.length === 1 ? negateTest(parseExistenceTest(node.operand)) : undefined;
    case "Pipeline":
      return node.commands.length === 1 && node.prefixes.map(({ type }) => type).join() === "Negation"
        ? negateTest(parseExistenceTest(node.commands[0]))
        : undefined;
    case "TestUnary":
      return /^-[efs]$/.test(node.operator) ? { path: node.operand.value, isNegated: false } : undefined;
    case "Command": {
      const words = [node.name, ...node.args].map((word) => (word?.type === "Word" ? word.value : ""));
      const [, negation, path] = /^(?:test|\[)\0(!\0)?-[efs]\0([^\0]+)(?:\0])?$/.exec(words.join("\0")) ?? [];
      return path === undefined ? undefined : { path, isNegated: negation !== undefined };
    }
    default:
      return undefined;
  }
}

function negateTest(test: ExistenceTest | undefined): ExistenceTest | undefined {
  return test && { ...test, isNegated: !test.isNegated };
}
