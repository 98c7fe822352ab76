"""The names of units of measure, with their sizes in minutes, grams, metres, millilitres or megabytes."""

DAY_MINUTES = 24 * 60
UNIT_SIZES: dict[str, dict[str, float]] = {
    "time": {
        "sec second": 1 / 60,
        "min minute": 1,
        "h hr hour": 60,
        "day night": DAY_MINUTES,
        "wk week": 7 * DAY_MINUTES,
        "fortnight": 14 * DAY_MINUTES,
        "mo month": 365 / 12 * DAY_MINUTES,
        "y yr year": 365 * DAY_MINUTES,
        "decade": 3650 * DAY_MINUTES,
    },
    "mass": {
        "mg": 0.001,
        "g gram": 1,
        "kg kilo kilogram": 1000,
        "oz ounce": 28.349523125,
        "lb pound": 453.59237,
        "stone": 6350.29318,
        "tonne": 10**6,
    },
    "length": {
        "mm millimeter millimetre": 0.001,
        "cm centimeter centimetre": 0.01,
        "m meter metre": 1,
        "km kilometer kilometre": 1000,
        "inch inches": 0.0254,
        "ft foot feet": 0.3048,
        "yd yard": 0.9144,
        "mi mile": 1609.344,
    },
    "volume": {"ml milliliter millilitre": 1, "cl": 10, "l liter litre": 1000, "gal gallon": 3785.411784},
    "data": {"mb megabyte": 1, "gb gig gigabyte": 1000, "tb terabyte": 10**6},
}
# Units that take more than a word, as patterns: their size and their zero, in degrees Celsius or km/h.
SCALES_BY_DIMENSION: dict[str, dict[str, tuple[float, float]]] = {
    "temperature": {
        r"(?:[°º] ?|degrees? |(?<=\d) ?|\()c\b|celsius|centigrade": (1, 0),
        r"(?:[°º] ?|degrees? |(?<=\d) ?|\()f\b|fahrenheit": (5 / 9, 32),
    },
    "speed": {
        r"km ?/ ?h|kph|kmh|kilomet(?:er|re)s (?:per|an) hour": (1, 0),
        r"mph|miles (?:per|an) hour": (1.609344, 0),
    },
}
