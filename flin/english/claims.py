"""The words that a claim may hold beside its names and its value. With any other, it is not understood."""

import re

from flin.english.patterns import listed


def _by_phrase(**phrases: str) -> dict[str, str]:
    return {phrase.strip(): meaning for meaning, own in phrases.items() for phrase in own.split(",")}


AUXILIARIES = frozenset(listed("is are be been being am does do did should must shall will has have had can"))
LINKS = frozenset(listed("in inside within on at of for from to as with by"))
IDLE = frozenset(
    listed(
        "a an the any some my our your their its this that i we me you he she they it then please check "
        "verify assert confirm ensure validate test make sure whether if expect expects expected now still "
        "currently already again yet anymore anywhere somewhere clearly also eventually finally initially "
        "able get gets got become becomes became remain remains stay stays look looks page screen site app "
        "text words word phrase string called named titled labelled labeled captioned marked flagged was "
        "were typed entered moved"
    )
)
IDLE_PHRASES = (
    *(
        "any more",
        "any longer",
        "at all",
        "by default",
        "needs to",
        "ought to",
        "for the user",
        "to the user",
    ),
    *("is left", "been left", "the one"),
)
AFTER_A_STATE = frozenset(listed("state position one"))  # idle only there
GRAMMAR = AUXILIARIES | LINKS | frozenset(listed("a an the and or not no there that it i"))  # in no kind
# Straight after an unquoted value, these may be its own last word.
TAILS = frozenset(listed("you me it again please a an the this that my your our yet"))
ALWAYS_CAPITALISED = frozenset(listed("i i'm url uri"))
SOMEONE_SEEING = re.compile(
    r"^(?i:(?:then|and|but|(?:check|verify)(?: that)?) )?(?:(?i:the|an?) [a-z]+|(?i:user)) "
    r"(?=(?:(?:should|can|does|will)(?:n't|not|'t)? )?(?:not |no longer )?"
    r"(?:sees?|(?:is|be) (?:taken|redirected|sent) to|(?:is|be) on(?= \W?/)|lands? on) )"
)
OPENERS = frozenset(listed("and but given when so"))  # idle only at the start
NEGATORS = frozenset({"not", "no", "never", "without", "nowhere", "unable", "no longer", "!=", "≠"})
NEARNESS = frozenset(listed("next to of beside besides near by alongside"))

OFFERING = frozenset(listed("offer offers offered list lists listed include includes option choice"))
SEEING = frozenset(
    listed(
        "see sees seen seeing show shows shown showing display displays displayed displaying visible appear "
        "appears appeared present presence exist exists there list lists listed find finds found rendered "
        "onscreen offer offered offers revealed written"
    )
) | {"show up", "shows up", "pop up", "pops up", "popped up", "come up", "comes up", "in view", "still up"}
SEEING |= {"sign of"}
# What follows is the page's own words.
QUOTING = frozenset(
    listed("say says saying read reads reading warns announces asks tell tells told greets states")
)
UNSEEN = frozenset(
    listed("hidden invisible gone absent missing vanish vanishes vanished disappear disappears disappeared")
) | {"removed", "dismissed", "go away", "goes away", "gone away", "absence", "lacks"}
# For each word of a state: the state, and whether the word says that it holds.
STATES = {
    phrase: (state.removeprefix("not_"), not state.startswith("not_"))
    for phrase, state in _by_phrase(
        checked="checked, ticked, turned on, switched on, toggled on, on, checked off, ticked "
        "off, tick, checkmark",
        not_checked="unchecked, unticked, off, turned off, switched off, toggled off",
        selected="selected, chosen, picked, highlighted, pressed, current",
        not_selected="unselected, deselected, unpressed",
        active="active",
        not_active="inactive",
        enabled="enabled, clickable, usable, available",
        not_enabled="disabled, unavailable, deactivated, greyed out, grayed out, greyed, grayed, "
        "unclickable, dimmed",
        editable="editable",
        not_editable="read-only, read only, readonly",
        empty="empty, blank, cleared, emptied, nothing in it, no value, no text, nothing",
        not_empty="filled, filled in, filled out, prefilled, populated, has a value, have a value, "
        "some value",
        focused="focused, focussed, focus, keyboard focus, cursor, caret",
        not_focused="unfocused, lost focus",
        expanded="expanded, open, opened, opens, unfolded",
        not_expanded="collapsed, closed, closes, folded, shut",
        invalid="invalid",
        required="required, mandatory",
        not_required="optional",
    ).items()
}
# After "can" or "able to", and only there, these say a state.
CAN = frozenset({"can", "able", "unable"})
ABILITIES = _by_phrase(enabled="click, clicked, press, pressed, use, used", editable="edit, edited")
# A row's or a field's value may be one of these words.
STATES_AS_VALUES = frozenset(
    listed("active inactive open opened closed on off enabled disabled available unavailable current cleared")
    + listed("invalid required optional")
)
ON = "on"  # a state, unless something follows it

COMPARISONS = _by_phrase(
    equals="equal, equals, equal to, =, ==, value, set, set to, read, reads, reading, changed to, "
    "updated to, has a value of, have a value of, comes to, amounts to, defaults to, matches, "
    "filled with, filled in with, prefilled with, populated with",
    exactly="exactly, precisely, only, just, exact",
    shows="say, says, saying, warns, announces, asks, tell, tells, told, greets, states",
    contains="contain, contains, containing, include, includes, including, mention, mentions, mentioning, "
    "hold, holds",
    starts="start with, starts with, starting with, begin with, begins with, beginning with",
    ends="end with, ends with, ending with, end in, ends in, ending in",
    above="more than, greater than, higher than, larger than, bigger than, over, above, exceed, exceeds, >",
    below="less than, fewer than, lower than, smaller than, under, below, <",
    at_least="at least, or more, no fewer than, no less than, minimum of, greater than or equal to, >=, ≥",
    at_most="at most, or fewer, or less, no more than, up to, maximum of, less than or equal to, <=, ≤",
)
COUNTING = frozenset({"number of", "count", "count of", "times"})
OF_A_COUNT = frozenset(listed("total altogether left remaining long consists returns")) | {
    "in all",
    "made up",
    "down to",
}
COSTING = frozenset(listed("cost costs priced"))
NONE = frozenset({"no", "none", "zero"})
TIMES = frozenset(listed("once twice times"))
NUMBERS = dict.fromkeys(NONE, "0") | {"a single": "1", "single": "1", "once": "1", "twice": "2"}

PAGE_TITLE = frozenset({"title", "titled"})
PAGE_ADDRESS = frozenset(listed("url address path location uri pathname route"))
OF_THE_BROWSER = frozenset(listed("page page's browser browser's tab tab's window document current web bar"))
ARRIVING = frozenset(
    listed(
        "redirected redirect redirects taken sent land lands landed navigated navigates back arrive arrives"
    )
) | {"end up", "ends up"}

# A text is that, whatever the markup around it.
TEXT_KINDS = frozenset(
    listed("text message error warning note notice label confirmation hint success word paragraph caption")
)
NOTICES = TEXT_KINDS - {"text", "word"} | frozenset(listed("alert toast snackbar banner notification"))
BEFORE_A_NOTICE = frozenset(listed("status validation info flash"))
# The markup of a notice of one tone, which a notice of the other can't have.
TONES = {
    "error": listed("error errors errorlist errornote invalid danger"),
    "success": listed("success succeeded"),
}
# For a kind of thing with no role, the words of its markup.
_ANNOUNCING = listed("alert status toast snackbar banner notification notice flash message messagelist")
MARKUP_OF_KIND = {
    **dict.fromkeys(listed("alert toast snackbar banner notification"), _ANNOUNCING),
    **dict.fromkeys(listed("spinner loader"), listed("spinner loader loading progressbar")),
    "error": TONES["error"],
    "badge": listed("badge pill"),
    **dict.fromkeys(listed("chip tag"), listed("chip tag")),
}
SIGNS_OF_AN_ERROR = listed("alert warning red")  # too weak to show one, but they forbid "no errors"
KIND_QUALIFIERS = frozenset(
    listed(
        "text input edit check tick radio select combo drop down dropdown data toggle main page error "
        "success warning confirmation status validation alert toast info flash"
    )
)
# Any part of a page may be called one of these.
BOXES = frozenset(
    listed("card box area widget tile block group category column summary lane accordion tab list")
)
VALUE_KINDS = frozenset(listed("column cell value count counter number filter setting"))
COUNTERS = frozenset(listed("badge count counter icon number indicator"))
OPTION_KINDS = frozenset(listed("option choice suggestion"))
# A name may leave these out: "Email" is "Your email address".
IDLE_IN_A_NAME = frozenset(listed("the a your my enter address number optional required"))
# A column that names someone else than its row does.
OTHER_PARTIES = frozenset(listed("manager supervisor boss lead parent mentor approver reviewer by to"))
PRICES = frozenset(listed("price cost"))
# Under these, "Dune" is not short for "Dune Messiah" as "Bob" is for "Bob Stone".
NOT_PEOPLE = frozenset(
    listed(
        "title product item book file subject project plan task description course event company city team"
    )
)
YES_OR_NO = dict.fromkeys(listed("true yes on ✓ ✔"), True) | dict.fromkeys(listed("false no off ✗ ✘"), False)
ANY_ROW = frozenset(
    listed("user member person people customer item product task record entry order")
)  # as in "user bob"
ANY_CONTROL = frozenset(listed("control element view action"))
NAMES_OF_A_ROW = frozenset(listed("name title"))
CONTROLS_OR_BOXES = frozenset(listed("box bar area header"))
