import { subtotal, total } from "../src/cart";

describe("cart", () => {
  test("sums its items", () => {
    expect(subtotal([{ cents: 50, quantity: 3 }])).toBe(150);
  });

  test("adds tax", () => {
    expect(total([{ cents: 100, quantity: 1 }])).toBe(110);
  });
});
