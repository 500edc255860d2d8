import pytest

from billing.tax import tax_on


@pytest.mark.parametrize(
    ("band", "expected"), [("standard", 200), ("reduced", 50), ("exempt", 0)]
)
def test_each_band_has_its_rate(band, expected):
    assert tax_on(1000, band) == expected
