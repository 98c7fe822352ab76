"""The words by which a live page's widgets give themselves away. Each is a piece of a regular expression."""

DATE_PICKER = ("date.?pick", "calendar", "daterange")
ABOUT_DATES = (r"\bdate\b", "check.?(in|out)", "arriv", "depart", r"\b(dd|yyyy)\b")
SUGGESTS = ("auto.?(complete|suggest)", "typeahead")
LESS = ("minus", "decrease", "decrement", r"\b(less|fewer|remove|subtract)\b")
MORE = ("plus", "increase", "increment", r"\b(more|add)\b")
NEXT = ("next", "forward")
PREVIOUS = ("prev", "back")
NOT_A_MONTH = ("year", "decade", r"day\b")
NO_CHOICE = (r"^\W*(select|choose|pick|please|all|any)\b",)
SEARCH = ("^search",)
