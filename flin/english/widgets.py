"""The words by which a live page's widgets give themselves away. Each is a piece of a regular expression."""

# In captions and labels
ABOUT_DATES = (r"\bdate\b", "check.?(in|out)", "arriv", "depart", r"\b(dd|yyyy)\b", r"\bbirthday", "deadline")
NO_CHOICE = (r"^\W*(select|choose|pick|please|all|any)\b", r"^\s*--")
PROMPT = (r"^\W*(please )?(select|choose|pick)( an? \w+| one)?\W*$", r"^(select|choose) .*(…|\.\.\.)$")
NO_RESULTS = (r"^(no|nothing)\b.*\b(results?|options?|match(es|ing)?|found|data|items?)\b", "^not found")
LOADING = (r"^(loading|searching|fetching)\W*$", "^loading more")
SEARCH = ("^search",)
LIST_SIDE = (r"^(available|chosen|selected|assigned)\b",)
ACCEPTS = ("^(ok|apply|done)$",)
LIST_JOINT = (r"\s*[,;]\s*(?:and\s+)?", r"\s+(?:and|&)\s+")

# In captions, or in the names that a page gives its elements
LESS = ("minus", "decrease", "decrement", r"\b(less|fewer|remove|subtract)\b")
MORE = ("plus", "increase", "increment", r"\b(more|add)\b")
NEXT = ("next", "forward", "right")
PREVIOUS = ("prev", "back", "left")
NOT_A_MONTH = ("year", "decade", r"day\b")
REMOVES = ("remove", "delete", "close", "clear", "cancel", "deselect", "dismiss")
MOVES_IN = (r"\b(add|choose|select|assign|right)\b", "[>›→]")
MOVES_OUT = (r"\b(remove|deselect|unassign|left)\b", "[<‹←]")
MOVES_ALL = (r"all\b", ">>|<<|[»«]")

# In the names that a page gives its elements
DATE_PICKER = ("date.?pick", "calendar", "daterange")
SUGGESTS = ("auto.?(complete|suggest)", "typeahead")
SELECTS = ("select(?!ed|able|-none)", "drop.?down", "combo")
SEVERAL = ("multi(?!.?line)",)
TAGS = (r"\b(tag|chip|pill|token)s?.?(input|field|box)", r"\b(tags|chips|pills)\b")
REMOTE = ("ajax", "remote", "autocomplete")
EDITABLE = ("(?<!non-|not-|non|un)editable",)

# The parts of a date or a time
YEAR = ("year", "^y+$")
MONTH = ("month", "^mm$")
DAY = (r"^day\b", "^dd$")
HOUR = ("hour", "^hh$")
MINUTE = ("minute",)
HALF_DAY = ("meridiem", "period", "am.?pm")
