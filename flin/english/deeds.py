"""The verbs of requests and captions, and the words around them that tell little. Nouns are singular."""

from flin.english import pointing
from flin.english.operating import ASKING
from flin.english.patterns import lazy_pattern, listed


def _words(text: str) -> frozenset[str]:
    return frozenset(listed(text))


LEAD_UP = ASKING | _words(
    "please you me to and also now only the user we he she they us first next go ahead okay so"
)
TIES = pointing.TIES | _words(
    "into there where them its are be s instead also just only than say saying what per under"
)
SAYS_ONLY_WHERE = lazy_pattern(
    r"(?i)\b(?:next to|beside|belong(?:s|ing) to"
    r"|(?:side|left|right|top|upper|admin)(?:[ -]hand)? (?=menu|bar|panel|nav|toolbar|sidebar))"
)

OF_THE_PAGE = lazy_pattern(r"\b(?:to|of|for|on) (?:the|this|my) ([a-z]+)\W*$")

LOOKING = _words("open go view show see visit read switch navigate browse list manage look display inspect")
SHOWING = _words("open view show details go toggle see browse list manage")  # how a caption for that begins
CHOOSING = pointing.SELECTING | _words("use sort order filter limit restrict")
_DELETING = "delete remove drop trash erase"
_SAVING = "save submit apply update confirm"
_CREATING = "add create new"
# For a request's verb, those that a caption may have in its place.
CAPTION_VERBS = {
    verb: _words(shown)
    for said, shown in {
        _DELETING + " bin": _DELETING,
        _CREATING + " insert": _CREATING + " insert",
        "make file raise write compose": _CREATING,
        "edit modify amend update": "edit modify change",
        "change": "edit modify switch",
        "save": _SAVING,
        "submit": "save",
        "run execute": "run execute",
        "export download": "export download",
        "duplicate clone": "duplicate clone",
        "reload refresh": "reload refresh",
        "close dismiss": "close dismiss",
        "mark flag": "mark flag",
        "compare": "diff",
    }.items()
    for verb in listed(said)
}
MAKING = _words(_CREATING)
BEGINNING = _words("open start begin log report")  # they make something, if it is "a new" one
EXPLAINING = _words("to for between of with from")
# A caption that begins with one of these is pressed only if the request has that verb.
CHANGING = _words(_DELETING + " " + _CREATING + " edit save submit close cancel rename reset clear copy move")
# With these, the thing's name is all that its button need say: "insert a table", "export as CSV".
INSERTING = _words("insert add apply")
APPLYING = INSERTING | _words("make use export download format mark flag set get")
TURNING_ON = _words("enable allow activate include permit grant give use show make mark flag set")
TURNING_OFF = _words("disable disallow deactivate exclude forbid hide")
SETTING = pointing.SELECTING | _words("set change make switch")
GIVING = pointing.TYPING | CHOOSING | SETTING | _words("update rename name call give add show")

# A caption with one of these does something else than the same caption without it.
TURNING_ROUND = _words("all every other out off up down in not no never don without permanently forever")
# Any control may be called so, and any caption may hold them.
ANY_THING = (
    pointing.ANY_THING
    | (pointing.ITEMS - {"product"})
    | _words("btn icon checkbox radio box field input dropdown option menu panel pane section list table")
    | _words("detail current main bar toolbar sidebar nav navigation canvas palette tree")
)
IDLE_IN_A_CAPTION = ANY_THING | _words("change selected selection bulk")
LONG_TEXTS = _words("description comment message note reply body content")
SELECTED = _words("selected ticked checked chosen marked")
