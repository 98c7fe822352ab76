"""Words beside a value that rule it out, repeat it or join it to the next."""

import re

from flin.english.patterns import listed

EXCLUDES = (
    r"(?:any|every|all|what|which)\w* (?:\w+ ){0,3}but|except(?:ing)?|exclud(?:e|ing)|other than"
    r"|(?:apart|aside) from|besides|instead of|rather than|not|(?:is|are) ?n['’]?t|nothing(?= (?:from|by|in))"
    r"|without|avoid(?:ing)?|no(?! +(?:more|less|fewer|later|earlier)\b)|hide|omit(?:ting)?|barring"
    r"|ignor(?:e|ing)|(?:leave|filter|rule|weed|screen|cut|take|keep) out|leave off"
)
UNDOES = r"un-?(?:tick|check|select)|deselect|remove|clear|drop|skip|(?:turn|switch|take) off|get rid of"
EXCLUDES_WITHIN = re.compile(r"\b(?:(?:any|every|all)\w* (?:\w+ )?but|except|other than|apart from) ", re.I)
IS_AN_EXCLUSION = re.compile(
    r"\b(?:no|non\w*|not|never|without|except|exclu\w+|hide|avoid|block\w*|ignore|allerg\w+|other|off"
    r"|un(?!i|der)\w+)\b|n['’]t\b|free\b",
    re.I,
)
IS_AN_UNDOING = re.compile(rf"\b(?:{UNDOES}|delete|cancel|disable|stop|opt out)", re.I)
ANY_OR_ALL = re.compile(r"\b(?:all|each|(?:any|every)(?:thing)?|wh(?:at|ich)ever|the lot)\b", re.I)
# Options that are no choice of their own
STANDS_FOR_ALL = re.compile(r"^\W*(?:(?:select|check|tick|toggle) )?(?:all|any|none|no preference)\b", re.I)
ASKS_TO_CHOOSE = re.compile(r"^\W*(?:(?:please )?(?:select|choose|pick)\b|$)", re.I)
LEADS_TO_A_CHOICE = re.compile(r"(?:,|\b(?:and|at|by|from|in|of|on|with)\b|\s)+$", re.I)
WORKS_A_CHOICE = frozenset(
    listed("tick ticked check select choose pick set untick uncheck deselect turn switch enable disable")
)
AROUND_AN_EXCEPTION = WORKS_A_CHOICE | frozenset(
    listed(
        "a an and any apart are as aside bar barring besides but by can clear could d do except excepting "
        "exception excluding filter fine for from give i in include is isn it just leave leaving let like ll "
        "long me my neither nor not now of off ok okay omitting on one ones or other out please s save see "
        "show skip so t take than thanks that the them then to under want will with would you"
    )
)
ASKS_FOR_ALL = re.compile(r"\b(?:both|each|same|all|also|too)\b", re.I)
LIST_JOINERS = frozenset({",", "and", "or", "&", '"', "'", "the"})
POINTS_AWAY = frozenset({"not", "except", "but", "besides", "after", "before", "above", "below", "than"})
ASKS_FOR_BOTH = re.compile(
    r"\b(?:both|twice|each|all|too|fields|boxes|and (?:in |the )*(?:confirm|repeat|verif|re-?)\w*)\b", re.I
)
BEFORE_THE_VALUE = "a|an|any|anything|at|by|for|from|in|on|ones|the|those|to"  # "not from the Paris office"
CONDITION = re.compile(r"\b(?:unless|if(?! (?:you|possible|so|that|it['’]s ok))|provided that)\b", re.I)
QUALIFIES_A_GESTURE = re.compile(
    r"\b(?:except|excluding|other than|(?:all|any\w*|every\w*)(?: \w+)? but|every other|or"
    r"|(?:shift|ctrl|control|alt|cmd|command)\W+click)\b",
    re.I,
)
AT_THE_START = re.compile(r"\b(?:before|prepend|(?:start|beginning|front|top) of)\b", re.I)
ON_A_NEW_LINE = re.compile(r"\b(?:new|next|own) ?line\b", re.I)
NEGATES_A_LABEL = re.compile(r"\b(?:no|not|never|disable|opt out)\b|n['’]t\b", re.I)
REFUSES = re.compile(r"\b(?:no(?: more)?|(?:do )?not|never|stop|without|do ?n['’]?t)\b", re.I)
WISHES = frozenset(listed("i d allow enable get like need receive send want wish would yes"))
DESCRIBES_A_VALUE = re.compile(  # and is none. A title would have capitals.
    r"(?:(?:some|any)(?:thing|one|where)|whatever|(?:the )?same as)\b|(?:the )?same$"
    r"|(?:(?:an?|some|any) )?(?:random|strong|secure|valid|unique|made.up|fake|different|suitable) "
    r"(?:one|password|name|username|e-?mail|address|number|value|text|string)\b"
)
SUBJECT_OF_A_FILTER = re.compile(  # a plural
    r"(?i)(?:(?:show|find)(?: me)? |i (?:want|need) )?(?:only |some )?"
    r"(?!things|options|deals)([a-z]{3,}[^\W\dsu]s) (?:in|under|over|below|above|from|for|with|by)\b"
)
COMES_FROM = re.compile(r"\bfrom (?:(?:my|the|our) )?$", re.I)
GOES_TO = re.compile(r"\b(?:in)?to (?:(?:my|the|our) )?$", re.I)
IS_A_SOURCE = re.compile(r"^from\b|\bfrom$|\b(?:origin|source|sender)\b", re.I)
IS_A_DESTINATION = re.compile(r"^to\b|\b(?:destination|recipient|payee)\b", re.I)
NEGATORS = frozenset({"no", "not", "non", "never"})
