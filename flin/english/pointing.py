"""The nouns for kinds of thing on a page, and the words for where one stands."""

from flin.english.fillers import CAPTION_FILLERS
from flin.english.patterns import listed


def _by_word(**words: str) -> dict[str, str]:
    return {word: meaning for meaning, own in words.items() for word in listed(own)}


# By the last word of a kind: "radio button" is looked up whole first.
ROLES = {"radio button": "radio", "check box": "checkbox", "tick box": "checkbox", "menu item": "menuitem"}
ROLES |= _by_word(
    link="link hyperlink anchor",
    button="button btn icon",
    tab="tab",
    checkbox="checkbox tickbox switch toggle",
    radio="radio",
    field="field box input textbox textarea area bar editor slider",
    select="dropdown drop-down select selector combobox picker listbox",
    file="uploader",
    heading="heading headline title header",
    image="image picture photo logo avatar thumbnail",
    text="text label paragraph cell number word",
)
TICK_BOXES = frozenset(listed("box checkbox tickbox"))
ROWS = frozenset(listed("row line record entry"))
ITEMS = ROWS | frozenset(listed("item one result hit card tile product listing"))  # of any collection
WHOLE_ITEM = ITEMS | frozenset(listed("detail account"))  # "Bob's account" is Bob's row
FILES = frozenset({"file"})
FOLDERS = frozenset(listed("folder directory"))
BODIES = frozenset(listed("text content contents body editor source"))  # of what is being written
COLLECTIONS = frozenset(listed("table list grid"))
NUMBERING = listed("id # no number")  # columns
COLUMNS = frozenset(listed("column"))
PAGES = frozenset({"page"})  # of a long list
WHOLE_PAGE = frozenset(listed("page screen site website window view document"))
SECTIONS = _by_word(
    dialog="dialog dialogue modal popup pop-up overlay",
    form="form",
    header="header",
    nav="nav navigation navbar",
    sidebar="sidebar",
    footer="footer",
    menu="menu",
    toolbar="toolbar",
    section="section panel pane",
)
FRAMES = frozenset(listed("box window"))  # which add nothing to "dialog" or "modal"
ON_TOP = frozenset(word for word, kind in SECTIONS.items() if kind in {"dialog", "menu"})  # and get the keys
# What a part of the page may be marked as, where it isn't marked as itself.
MARKED_AS = {"header": ("nav",), "sidebar": ("nav",), "nav": ("tabs", "sidebar", "menu"), "menu": ("nav",)}

ANY_THING = WHOLE_PAGE | frozenset(listed("button link tab form new"))  # says nothing of which one

FIRST = frozenset(listed("top topmost leftmost"))
LAST = frozenset(listed("last final bottom bottommost rightmost end"))
BEFORE_LAST = frozenset(listed("penultimate next"))  # as in "next to last"
EVERY = frozenset(listed("all every each both everything"))
ONLY = frozenset(listed("only just"))
PAIR = "both"
AROUND_A_POSITION = frozenset(listed("the to from number no very"))
CHEAPEST = frozenset({"cheapest", "least expensive", "lowest priced"})
DEAREST = frozenset({"most expensive", "priciest", "dearest", "highest priced"})
HIGHEST = frozenset(listed("highest largest biggest greatest most"))
LOWEST = frozenset(listed("lowest smallest least fewest"))
RANGES = frozenset(listed("to through"))
# Whether a direction leads on through the page, or back.
DIRECTIONS = _by_word(on="right below under underneath beneath after", back="left above before")
UNDER = frozenset(listed("under underneath beneath below"))
SIDEWAYS = frozenset({"left", "right"})

# What is done to an item by following its link, and by ticking it.
OPENING = frozenset(
    ("open", "open up", "go to", "view", "show", "see", "visit", "read", "switch to", "navigate to", "expand")
)
VIEWING = frozenset(listed("open view show details"))  # how a row's control for that begins
EDITING = frozenset({"edit"})  # where its row has no control for that
CHOOSING = frozenset({"sort by", "order by", "filter by"})
CLEARING_IT = frozenset({"clear it", "empty it", "clear it out"})
TYPING = frozenset(listed("type enter write input put key paste fill"))
PARTICLES = frozenset(listed("from in into on"))  # of a deed, which a caption may leave out
EMPTYING = frozenset({"clear", "empty"})
REMOVING = ("remove", "deselect")
SELECTING = frozenset({"select", "pick", "choose"})
TICKING = SELECTING | frozenset(listed("tick check untick uncheck deselect unselect"))
CLICKING = frozenset(listed("click press tap hit"))
CREATING = frozenset(listed("add create new"))
ABOUT_THE_LIST = CREATING | {"search", "filter"}  # "Search posts" tells what the rows are
COMPLETING = frozenset(
    (
        *listed("complete finish"),
        "mark as done",
        "mark done",
        "mark as complete",
        "mark complete",
        "mark as completed",
    )
)
# They tie a row's words to what is done to it: "the comment from Ada", "the one that says hello".
TIES = CAPTION_FILLERS | frozenset(
    listed("about at by called from has in is named on says titled was which who whose i when then")
)
PARTICIPLES = frozenset(listed("made sent written left"))  # before "by", as those in -ed
