RATES = {"standard": 20, "reduced": 5, "exempt": 0}


def tax_on(cents, band="standard"):
    return round(cents * RATES[band] / 100)
