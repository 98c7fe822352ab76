"""What a field's label says of its value. Each pattern is searched for in the label's lower-case words."""

from flin.english.patterns import lazy_pattern
from flin.english.places import DWELLINGS

_NO_RATE = r"(?<!per )(?<!\ba )"
# By the names of `values.kinds.Kind`. The first that fits wins, so the narrower come first.
KINDS = [
    (
        "TEXT",
        r"e ?mail|password|phone|sort code|version|message|comment|keyword|subject|time ?zone"
        r"|(place|city) of|\bname$",
    ),
    ("DATE", r"\b(day month|month day) year\b"),
    ("MONTH_AND_YEAR", r"\bmonth (and )?year\b"),
    ("DAY", rf"{_NO_RATE}\b(day|dd)$|^day of\b(?! (the )?week)"),
    ("MONTH", rf"{_NO_RATE}\bmonth$|(date|birth|dob|exp\w*) mm$|^mm$|^month\b"),
    ("YEAR", rf"{_NO_RATE}\b(year|yy|yyyy)$|^year\b"),
    ("HOUR", rf"{_NO_RATE}\b(hour|hh)$"),
    ("MINUTE", rf"{_NO_RATE}\bminute$|\btime min(ute)?s?$"),
    ("DATE_AND_TIME", r"\bdate (and )?time\b|\bdatetime\b"),
    ("TIME", r"(?<!full )(?<!part )(?<!next )\btime\b(?! spent| taken)"),
    ("DATE_RANGE", r"\bdates\b|\bdate range\b|check ?in check ?out"),
    (
        "MONTH_AND_YEAR",
        r"^(credit |debit )?(card |cc )?(exp|expiry|expiration|expires|valid thru)( date)?$",
    ),
    ("DATE", r"date\b(?<!update)(?<!idate)(?<!mandate)|\b(dob|birthday|check ?(in|out)|deadline)\b"),
    (
        "NUMBER",
        r"\b(number of|no of|how many|how much|quantity|qty|amount|price|salary|adults|children|party size"
        r"|min|max|minimum|maximum)\b"
        # These are also words in other labels ("Cost centre", "Guest name"), so they count only as its head.
        r"|\b(budget|income|cost|age|adult|kids|infants|guests|people|persons|passengers|travell?ers|rooms"
        r"|bedrooms|nights|mileage|weight|height|radius|deposit|down payment)"
        r"( (in|per|from|to|range)\b| \w{1,3}$|$)",
    ),
    (
        "DATE_OR_TEXT",
        r"\b(depart\w*|arriv\w*|return\w*|leav\w+|pick ?up|drop ?off|outbound|inbound|when|due|born|until"
        r"|since|starts?|ends?|move in|expir\w+)\b|^(from|to)$|\b(from|to|on|after|before)$",
    ),
]
END_OF_RANGE = lazy_pattern(
    r"\b(check ?out|return\w*|drop ?off|ends?|ending|until|till|inbound|before|max|maximum|highest)\b"
    r"|^to\b|\bto$|\bto date\b"
)
IN_THE_PAST = lazy_pattern(
    r"birth|\b(dob|bday|born|issued?|purchased?|since|posted|published|transactions?|statements?|hired?"
    r"|incident|ordered|order date|created|modified|released?|publication|founded|received|anniversary)\b"
)
START_OF_RANGE = lazy_pattern(r"\b(?:min|minimum|from|lowest)\b")
STARTS_A_WINDOW = lazy_pattern(
    r"\b(?:after|from|since|start\w*|begin\w*|earliest|newer|min|minimum|ready|leav\w+|depart\w*)\b"
)
ENDS_A_WINDOW = lazy_pattern(r"\b(?:by|latest|older|due|deadline|arriv\w+)\b")
NAME_PARTS = {
    "middle": r"\b(middle|mi|mname|initial)",
    "given": r"\b(first|given|fore) ?name|\bfirst$|\bfname",
    "family": r"\b(last|family|sur|second) ?name|\blast$|\blname",
    "title": r"\b(title|prefix|salutation)\b",
    "suffix": r"\bsuffix\b",
}
ADDRESS_PARTS = {
    "postcode": r"\bzip|post ?code|postal(?! address)",
    "city": r"\b(city|town|suburb|locality)\b",
    "state": r"\b(state|province|region|county)\b",
    "country": r"\bcountry\b",
    "unit": rf"\b(address|line|street|addr) 2\b|^({DWELLINGS})\b",
    "street": r"^(?!.*\be ?mail).*\b(street|address|addr|line 1)\b",
}
TAKES_DIGITS = lazy_pattern(
    r"phone|\btel|mobile|\bcell|fax|area code|card|ssn|social security|sort code|zip|\bcode\b"
)
COUNTRY_CODE = lazy_pattern(r"\b(country|dial\w*|calling) (code|prefix)\b")
EXTENSION = lazy_pattern(r"\b(ext|extension)\b")
IN_PERCENT = lazy_pattern(
    r"\b(percent\w*|rate|interest|apr|discount|tax|vat|commission|margin|markup|share|opacity|volume|zoom|scale"
    r"|brightness|contrast|progress|complet\w+|probability|humidity|battery|threshold|level|quality)\b"
)
OF_MONEY = lazy_pattern(
    r"\b(amount|price|cost|budget|salary|income|payment|deposit|donation|fee|tip|total|rate)\b"
)
OF_A_DURATION = lazy_pattern(r"\b(duration|length|time|timeout|interval|delay|every)\b")
ONLY_DIGITS = lazy_pattern(
    r"\b(phone|telephone|tel|mobile|fax|zip|zip code|area code|cvv|cvc|ssn"
    r"|(phone|mobile|card|routing) (number|no))$"
)
TAKES_WORDS_TOO = lazy_pattern(r"\b(or|e ?mail|user\w*|name|city|town|address|search|model|type)\b")
SORTS = lazy_pattern(r"sort|\border\b")
ONLY_SHOWS = lazy_pattern(r"(?i)^(?:search|find|calculate|show|apply filters?|filter)\b")  # of a form's name
