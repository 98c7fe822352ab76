"""Holidays that people name in place of a date.

Each name is a pattern, and the longer of two comes first. Those that differ by country are the American ones.
"""

_MONDAY, _THURSDAY = 0, 3

ON_A_FIXED_DAY = {  # month and day
    "(christmas|xmas) eve": (12, 24),
    "christmas|xmas": (12, 25),
    "boxing day": (12, 26),
    "new years? eve|nye": (12, 31),
    "(?<!chinese )(?<!lunar )new years?": (1, 1),
    "valentines?": (2, 14),
    "(st|saint) (patrick|paddy)s?": (3, 17),
    "april fools?": (4, 1),
    "juneteenth": (6, 19),
    "independence day": (7, 4),
    "halloween": (10, 31),
    "veterans day": (11, 11),
}
DAYS_AFTER_EASTER = {"good friday": -2, "easter monday": 1, "easter": 0}
ON_A_WEEKDAY = {  # month, weekday, which of them (-1 for the last), and days after it
    "(mlk|martin luther king) day": (1, _MONDAY, 3, 0),
    "presidents day": (2, _MONDAY, 3, 0),
    "memorial day": (5, _MONDAY, -1, 0),
    "labou?r day": (9, _MONDAY, 1, 0),
    "thanksgiving": (11, _THURSDAY, 4, 0),
    "black friday": (11, _THURSDAY, 4, 1),
    "cyber monday": (11, _THURSDAY, 4, 4),
}
