import { taxOn } from "./tax";

export interface Item {
  cents: number;
  quantity: number;
}

export function subtotal(items: Item[]): number {
  return items.reduce((sum, item) => sum + item.cents * item.quantity, 0);
}

export function total(items: Item[]): number {
  return subtotal(items) + taxOn(subtotal(items));
}
