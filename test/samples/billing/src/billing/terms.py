from datetime import timedelta

SATURDAY = 5


def due_date(issued, days=30):
    """Payment is never due on a weekend."""
    due = issued + timedelta(days=days)
    while due.weekday() >= SATURDAY:
        due += timedelta(days=1)
    return due
