from billing.invoice import Line, subtotal, total

LINES = [Line("lamp", 2500, quantity=2), Line("book", 1000, band="reduced")]


def test_subtotal_counts_quantities():
    assert subtotal(LINES) == 6000


def test_total_adds_tax():
    assert total(LINES) == 7050


def test_an_empty_invoice_is_free():
    assert total([]) == 0
