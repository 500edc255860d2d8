import { formatCents } from "../src/money";

test("formats cents as dollars", () => {
  expect(formatCents(1250)).toBe("$12.50");
});
