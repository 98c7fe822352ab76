"""How the steps of a test are put: "When I click Save", "Given the user is on "/cart"."""

from flin.english.patterns import listed

_PEOPLE = "user|customer|visitor|shopper|admin|administrator|guest|member|editor|manager|tester"
FIRST_PERSON = r"(?:I|we|you|they)"
THIRD_PERSON = rf"(?:(?:the |an? )?(?:{_PEOPLE})|he|she)"
# What follows the subject when a step tells a state or a wish, and so is left as it is written.
AUXILIARIES = frozenset(
    listed("""am is are was were have has had do does did don't doesn't can can't cannot could should
    shouldn't must will won't would see sees never no""")
)
# How a verb ends after "the user", and after "I".
THIRD_PERSON_ENDINGS = ((r"(?<=\w\w)ies$", "y"), (r"(?:(?<=ss|sh|ch)|(?<=[xo]))es$", ""), (r"(?<!s)s$", ""))
# A state that a Given brings about, and the deed that does so.
STATES = {
    r"(?:am|is|are|have|has) (log|sign)g?ed (in|on|out) (?=as\b|with\b|using\b)": r"\1 \2 ",
    r"(?:am|is|are) (?:on|at) ": "go to ",
}
OPENS_A_FILE = "open|load"  # "open report.pdf" names no host
OPENS = rf"(?:go(?: back)? to|navigate to|browse to|return to|visit|{OPENS_A_FILE})"
AN_ADDRESS = r"(?:the )?(?:(?:page|url|address|path|site) )?"
HOME_PAGE = r"the (?:home ?page|start page|front page|site|app|application)"

# A step that only announces the table of values under it.
FILLS = r"(?:fill(?: in| out)?|complete|enter|type(?: in)?|set|provide|input|change|update|edit)\b"
ANNOUNCES = (
    r"(?: (?:with|using|to))?"
    r"(?: (?:the following|these|this|as follows)(?: (?:details|values|data|fields|credentials))?)?"
)
NEXT_DEED = r",? (?:and then|and|then) "
TABLE_HEADINGS = (
    frozenset(listed("field fields label key property attribute input")),
    frozenset(listed("value values text content data")),
)
TICKED = frozenset(listed("yes y true on checked ticked x ✓ 1"))
UNTICKED = frozenset({*listed("no n false off unchecked unticked 0"), ""})

# The plainest wording of each verb, to suggest.
DEEDS = {
    "click": "click {target}",
    "double_click": "double-click {target}",
    "right_click": "right-click {target}",
    "hover": "hover over {target}",
    "focus": "focus {target}",
    "open_in_tab": "open {target} in a new tab",
    "check": "check {target}",
    "uncheck": "uncheck {target}",
    "toggle": "toggle {target}",
    "set": 'set {target} to "{value}"',
    "clear": "clear {target}",
}

# Real words that are one slip away from Given, When, Then, And or But.
NEAR_KEYWORDS = frozenset(
    listed(
        "the they them than ten hen thin give gives an any add end band hand land put cut out buy bug bus bit"
    )
)
