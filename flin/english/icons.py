"""The pictures on icon buttons, as markup and people name them, and what each stands for."""

_PICTURES = {
    ("Edit",): "pencil, pen, pencil square, pen square",
    ("Delete", "Remove", "Trash"): "trash, trash can, trashcan, bin, dustbin, garbage, garbage can",
    ("Settings", "Preferences", "Options"): "cog, cogs, gear, gears, cogwheel",
    ("Menu",): "bars, hamburger, burger, three lines",
    ("More", "Actions"): "kebab, ellipsis, dots, three dots, three dot, meatballs",
    ("Close", "Remove", "Dismiss"): "times, xmark, cross, x",
    ("Confirm", "OK", "Done"): "tick, check mark, checkmark",
    ("Search",): "magnifier, magnifying glass, loupe",
    ("Add", "New", "Create"): "plus",
    ("Notifications", "Alerts"): "bell",
    ("View", "Show", "Preview"): "eye",
    ("Filter",): "funnel",
    ("Save",): "floppy, floppy disk, disk",
    ("Attach",): "paperclip, paper clip",
    ("Cut",): "scissors",
    ("Print",): "printer",
    ("Home",): "house",
    ("Help",): "question mark, question circle",
}
# The commonest meaning comes first.
ICON_MEANINGS = {picture: own for own, pictures in _PICTURES.items() for picture in pictures.split(", ")}
# They tell how a picture is drawn, and not what it shows.
ICON_STYLES = frozenset("alt fill filled outline outlined solid horizontal vertical horiz vert".split())
