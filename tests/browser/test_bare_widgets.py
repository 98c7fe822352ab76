"""Widgets that have few roles or none, each worked by a command."""

import pytest

from flin.browser import act

ICON = "<style>i { display: inline-block; width: 12px; height: 12px }</style>"
PAGER = """<a href="#" class="pagination-previous"><i></i></a>
<a href="#" class="pagination-next" onclick="sent.push('next')"><i></i></a>
<a href="#1">1</a><a href="#2">2</a>"""
STEPPER = """<label for="n">Beds</label><div><button><i class="minus"></i></button>
<input id="n" readonly value="1">
<button onclick="sent = [++n.value]"><i class="plus"></i></button></div>"""
SPLIT = """<div style="display: flex"><button onclick="sent.push('plain')">Export</button>
<button aria-haspopup="menu"
onclick="more.innerHTML = `<button onclick=sent.push('csv')>Export as CSV</button>`">▾</button></div>
<p id="more">"""
ROWS = (
    "<table><tr><th><th>Guest<th>Room<th>Paid"
    + "".join(
        f"""<tr><td><input type="checkbox" aria-label="Select row" onclick="sent.push('row {name}')">
        <td>{name}<td>{room}<td><input type="checkbox" role="switch" onclick="sent.push('paid {name}')">"""
        for name, room in (("Dov Levin", "Loft"), ("Ama Owusu", "Twin"), ("Per Holm", "Cabin"))
    )
    + "</table>"
)
KEYS = "".join(
    f"<button onclick='sent.push(this.innerText)'>{one}</button>" for one in ("Two", "Three", "One")
)


@pytest.mark.parametrize(
    ("body", "command", "sent"),
    [
        (PAGER, "go to the next page", ["next"]),
        (STEPPER, "set Beds to 3", [3]),
        (SPLIT, "export as CSV", ["csv"]),
        (ROWS, "tick the box beside Ama Owusu", ["row Ama Owusu"]),
        (ROWS, "mark Per Holm as paid", ["paid Per Holm"]),
        (KEYS, "click button One, then click button Two", ["One", "Two"]),
    ],
    ids=lambda value: value if isinstance(value, str) and "<" not in value else "",
)
def test_the_control_that_is_meant_is_worked(show, body, command, sent):
    page = show(ICON + body)
    result = act(page, command, confirm=lambda _: True)
    assert (result.outcome, page.evaluate("sent")) == ("done", sent), result.reason


def test_a_deed_that_the_row_lacks_does_not_select_it(show):
    page = show(ROWS)
    assert (act(page, "check in Dov Levin", timeout=1).outcome, page.evaluate("sent")) == ("skipped", [])
