"""Opening what may hold a command's target, and closing it again."""

from pathlib import Path

import pytest

from flin import Page, Parser
from flin.browser import act

SCRIPT = f"<script>{Path(__file__).with_name('menus.js').read_text()}</script>"
ROWS = "".join(
    f"""<tr><td>{name}<td>Running<td><button aria-haspopup="menu" aria-label="Actions"
    onclick="menu(['Share', 'Restart', 'Delete'], '{name}')">⋮</button>"""
    for name in ("image resizer", "mail relay", "night backup")
)
TABLE = f"<h1>Services</h1><table><thead><tr><th>Name<th>State<th></thead>{ROWS}</table>"
BAR = """<div role="menubar">
<button role="menuitem" aria-haspopup="true"
  onclick="menu(['Print', 'Details', ['Export', 'PDF', 'CSV']], 'File')">File</button>
<button role="menuitem" aria-haspopup="true" onclick="menu(['Undo', 'Details'], 'Edit')">Edit</button></div>
<h1>Notes</h1><button onclick="menu(['Duplicate', 'Delete', 'Log out'], 'More')">More</button>"""
TABS = """<div role="tablist"><button role="tab" aria-selected="true" onclick="pick(this)"
  data-holds="<label>Nickname <input></label>">Profile</button>
<button role="tab" aria-selected="false" onclick="pick(this)"
  data-holds="<label>VAT number <input id=vat></label>">Billing</button></div>
<div role="tabpanel"><label>Nickname <input></label></div>"""
FOLDS = """<h1>Help</h1><button aria-expanded="false" onclick="fold(this)"
  data-holds="<button onclick=sent.push('label')>Print label</button>">Returns</button><div></div>
<div role="tree"><div role="treeitem" tabindex="0" aria-expanded="false" onclick="sent.push('chosen')"
  onkeydown="fold(this, event.key === 'ArrowRight')"
  data-holds="<div role=treeitem onclick=sent.push('budget')>Budget</div>">Reports</div><div></div></div>"""
HOVER = """<nav><ul><li onmouseenter="this.insertAdjacentHTML('beforeend',
  '<ul><li><a href=# onclick=sent.push(1)>Kettles</a></ul>')" onmouseleave="this.lastChild.remove()"
  ><a href="#kitchen">Kitchen</a></ul></nav>"""
UNDER_THE_POINTER = "<style>tr:not(:hover) button { visibility: hidden }</style>" + TABLE
TOOLTIP = """<button aria-haspopup="menu" onmouseenter="tip.hidden = false"
  onclick="menu(['Archive'], 'Tools')">Tools</button><p id="tip" hidden>Further tools</p>"""
SLOTTED = """<div id="host"><button slot="trigger" onclick="panel.hidden = false"
  >Tools</button><button onclick="sent.push('archived')">Archive</button></div><script>
host.attachShadow({ mode: "open" }).innerHTML =
  "<slot name=trigger></slot><p></p><div hidden><slot></slot></div>";
panel = host.shadowRoot.lastChild</script>"""
PLAIN_LIST = """<button aria-haspopup="menu" onclick="list.innerHTML = `<div role=listitem>Archive</div>`;
  list.firstChild.onclick = () => sent.push('listed')">Tools</button><div role="list" id="list"></div>"""
PATIENT = {"timeout": 60}  # looking ends with the time, and a busy machine is slow


@pytest.mark.parametrize(
    ("body", "command", "sent"),
    [
        (TABLE, "restart night backup", "Restart night backup"),
        (TABLE, "click Share in the second row", "Share mail relay"),
        (UNDER_THE_POINTER, "share mail relay", "Share mail relay"),
        (TOOLTIP, "click Archive", "Archive Tools"),
        (PLAIN_LIST, "click Archive", "listed"),
        (SLOTTED, "click Archive", "archived"),
        (BAR, "choose Duplicate from the More menu", "Duplicate More"),
        (BAR, "click Details in the Edit menu", "Details Edit"),
        (BAR, "print", "Print File"),
        (BAR, "sign out", "Log out More"),
        (BAR, "export as PDF", "PDF Export"),
        (FOLDS, "print the label", "label"),
        (FOLDS, "open Budget", "budget"),
        (HOVER, "open Kettles in the Kitchen menu", 1),
    ],
    ids=lambda value: value if len(str(value)) < 50 else "",
)
def test_an_item_is_found_behind_its_opener(show, body, command, sent):
    page = show(SCRIPT + body)
    result = act(page, command, **PATIENT)
    assert (result.outcome, page.evaluate("sent")) == ("done", [sent]), result.reason
    assert len(result.gestures) > len(result.steps) == 1


@pytest.mark.parametrize(
    ("body", "command", "opened"),
    [
        (TABLE, "click Share", []),
        (TABLE, "restart payroll", []),
        (TABLE, "rename mail relay", ["mail relay"]),
        (TABLE, "can I restart night backup?", []),
        (TABLE, "don't restart night backup", []),
        (BAR, "click Details", ["File", "Edit"]),
        (BAR, "choose Undo from the More menu", ["More"]),
        (BAR, "duplicate Zelda", None),
        (TABS, "click Unicorn", ["Billing", "Profile"]),
        (FOLDS + HOVER, "click Unicorn", []),
    ],
    ids=lambda value: value if len(str(value)) < 50 and isinstance(value, str) else "",
)
def test_the_page_is_left_as_it_was_when_nothing_fits(show, body, command, opened):
    page = show(SCRIPT + body)
    before = page.locator("body").aria_snapshot()
    result = act(page, command, **PATIENT)
    assert (result.outcome, result.gestures, page.evaluate("sent")) == ("skipped", (), [])
    assert page.locator("body").aria_snapshot() == before
    assert opened is None or page.evaluate("opened") == opened


def test_a_question_names_the_row_and_a_no_closes_the_menu(show):
    page = show(SCRIPT + TABLE)
    result = act(page, "delete mail relay", **PATIENT)
    assert result.outcome == "needs_confirmation" and "in the row 'mail relay'" in result.reason
    assert page.get_by_role("menu").count() == 0
    assert act(page, "delete mail relay", None, lambda _: True, **PATIENT).outcome == "done"
    assert page.evaluate("sent") == ["Delete mail relay"]


def test_a_tab_is_not_left_while_it_holds_an_entry(show):
    page = show(SCRIPT + TABS)
    page.get_by_label("Nickname").fill("Ann")
    assert act(page, "set VAT number to 123", **PATIENT).outcome == "skipped"
    assert page.evaluate("opened") == []
    page.reload()
    assert act(page, "set VAT number to 123", **PATIENT).outcome == "done"
    assert page.input_value("#vat") == "123"


def test_what_does_more_than_open_is_left_alone(show):
    page = show("""<form><button aria-haspopup="true">More</button></form>
        <a href="/elsewhere" aria-expanded="false">Products</a>
        <button aria-haspopup="menu" onclick="sent.push('gone')">Delete account</button>""")
    address = page.url
    assert act(page, "click Duplicate", None, lambda _: True, **PATIENT).outcome == "skipped"
    assert (page.url, page.evaluate("sent")) == (address, [])


def test_a_menu_that_one_clause_opens_is_chosen_from_by_the_next(show):
    page = show(SCRIPT + TABLE)
    result = act(page, "click Actions in the first row and then choose Restart", **PATIENT)
    assert (result.outcome, page.evaluate("sent")) == ("done", ["Restart image resizer"]), result.reason


def test_a_form_is_reached_by_the_link_that_speaks_of_it(show):
    page = show("""<p><a href="#gift" onclick="later.hidden = false">I have a gift card</a></p>
        <div id="later" hidden><label>Gift card number <input id="card"></label></div>""")
    assert act(page, "type 123 in Gift card number").outcome == "done"
    assert page.input_value("#card") == "123"


def test_a_button_that_turns_out_to_leave_is_come_back_from(show, serve):
    other = serve("<button onclick='sent.push(1)'>Duplicate</button>")
    page = show(f"""<button onclick="location = '{other}'">Options</button>""")
    address = page.url
    assert (act(page, "click Duplicate", **PATIENT).outcome, page.url) == ("skipped", address)


class PrefersTheMenu(Parser):
    def parse(self, command, page, now=None, **options):
        menus = tuple(action for action in page.actions if action.parameters)
        return super().parse(command, Page(menus) if menus else page, now, **options)


@pytest.mark.parametrize(("link", "outcome"), [("Old revisions", "done"), ("Old revisions policy", "failed")])
def test_a_visible_twin_stands_in_for_what_nothing_opens(show, link, outcome):
    page = show(f"""<a href="#old">{link}</a><div hidden><select aria-label="Tools">
        <option>Tools<option>Old revisions<option>Backlinks</select></div>""")
    assert act(page, "old revisions", parser=PrefersTheMenu(), timeout=0.5).outcome == outcome
