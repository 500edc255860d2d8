from datetime import date

from billing.terms import due_date


def test_payment_is_due_in_thirty_days():
    assert due_date(date(2024, 4, 1)) == date(2024, 5, 1)


def test_a_weekend_moves_it_to_monday():
    assert due_date(date(2024, 4, 4)) == date(2024, 5, 6)
