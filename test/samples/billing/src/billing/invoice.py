from dataclasses import dataclass

from .tax import tax_on


@dataclass(frozen=True)
class Line:
    name: str
    cents: int
    quantity: int = 1
    band: str = "standard"


def subtotal(lines):
    return sum(line.cents * line.quantity for line in lines)


def total(lines):
    tax = sum(tax_on(line.cents * line.quantity, line.band) for line in lines)
    return subtotal(lines) + tax
