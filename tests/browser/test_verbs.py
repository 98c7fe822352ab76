"""Each kind of step: what it does, what it refuses, and the script that repeats it."""

import subprocess
import sys

import pytest

from flin.browser import BrowserError
from flin.browser.export import Script
from flin.browser.launching import find_browser
from flin.results import Step

NOTES = """<script>for (const type of ["dblclick", "contextmenu"])
    addEventListener(type, (event) => sent.push(`${type} ${event.target.id}`))</script>"""
PANEL = """<section id=box><h2 id=title>Terms</h2><div id=panel style="height: 100px; overflow: auto">
    <p id=inner style="height: 1100px; margin: 0">Long</p></div></section>"""
TALL = '<div style="height: 3000px"></div>'
CARD = """<div id=card draggable=true>Write report</div>{}<div id=done ondragover="return false"
    ondrop="this.append(card)" style="height: 60px">{}</div>"""
PAWN = """<div id=pawn style="user-select: none">Pawn</div><div id=square style="margin: 80px">Square</div>
    <script>let moves; pawn.onpointerdown = () => moves = 0; onpointermove = () => moves++;
    square.onpointerup = () => moves > 3 && square.append(pawn)</script>"""
CHOOSER = """<button id=pick onclick="const field = document.createElement('input'); field.type = 'file';
    field.onchange = () => sent.push(field.files[0].name); field.click()">Attach</button>"""


def yes(_):
    return True


@pytest.fixture
def cv(tmp_path):
    (file := tmp_path / "cv.txt").write_text("Ada")
    return file


def test_a_step_that_is_refused_leaves_the_page_untouched(show, carry):
    page = show("<input id=note>")
    refusals = {
        Step("shake", "#note"): "no such step",
        Step("press", None, "{{pin}}"): "not a key",
        Step("press", None, "Hyper+A"): "not a key",
        Step("goto", None, "javascript:alert(1)"): "only http and https",
        Step("goto", None, "about:blank"): "only http and https",
        Step("goto", None, "/in?pin={{pin}}"): "never goes into an address",
        Step("wait", None, "3600"): "up to 60",
        Step("wait", None, "nan"): "up to 60",
        Step("scroll", None, "sideways"): "a percentage",
        Step("drag", "#note"): "a place to drag to",
        Step("upload", "#note", __file__): "not offered",
    }
    for step, why in refusals.items():
        result = carry(Step("fill", "#note", "x"), step, secrets={"pin": "1234"})
        assert (result.outcome, result.gestures, why in result.reason) == ("failed", (), True), step
    assert page.input_value("#note") == ""


def test_the_pointer_and_the_focus(show, carry):
    page = show(f"<p id=file>Budget</p><button id=off disabled>Go</button><input id=note value=old>{NOTES}")
    result = carry(
        Step("double_click", "#file"),
        Step("right_click", "#file"),
        Step("fill", "#note", ""),
        Step("focus", "#note"),
        Step("hover", "#off"),
    )
    assert result.outcome == "done", result.reason
    assert page.evaluate("[sent, note.value, document.activeElement.id, off.matches(':hover')]") == [
        ["dblclick file", "contextmenu file"],
        "",
        "note",
        True,
    ]
    assert "doesn't take the focus" in carry(Step("focus", "#file")).reason


def test_keys_go_to_an_element_or_to_the_focus(show, carry):
    page = show("<input id=note value=draft><p id=text>Text")
    keys = [Step("press", None, key) for key in ("Backspace", "+", "Space", "Shift+A")]
    assert carry(Step("press", "#note", "ControlOrMeta+a"), *keys).outcome == "done"
    assert "not a key" in carry(Step("press", None, "Control+Nothing")).reason
    assert carry(Step("press", "#text", "x")).outcome == "failed"
    page.keyboard.press("b")  # Control has been let go
    assert page.input_value("#note") == "+ Ab"


def test_gestures_that_work_as_a_click_need_the_same_yes(show, carry):
    page = show("<button id=b onclick='sent.push(1)'>Delete account</button>" + CARD.format("", "Delete"))
    page.focus("#b")
    steps = [
        Step("double_click", "#b"),
        Step("press", "#b", "Enter"),
        Step("press", None, "Space"),
        Step("press", None, "Delete"),
        Step("drag", "#card", "#done"),
    ]
    assert [(one.outcome, one.gestures) for one in map(carry, steps)] == [("needs_confirmation", ())] * 5
    assert carry(steps[2], confirm=yes).outcome == "done"
    assert page.evaluate("sent") == [1]


def test_scrolling_a_panel_by_itself_its_wrapper_or_its_content(show, carry):
    page = show(PANEL + TALL)
    for selector, way, top in [("#panel", "bottom", 1000), ("#box", "50%", 500), ("#inner", "top", 0)]:
        assert carry(Step("scroll", selector, way)).outcome == "done"
        assert page.evaluate("[panel.scrollTop, scrollY]") == [top, 0]
    assert "already at the top" in carry(Step("scroll", "#panel", "up")).reason


def test_steps_on_the_page_itself_go_on_after_a_navigation_but_no_selector_does(show, serve, carry):
    page = show("<script>var open = false</script>")
    framed = serve(f"<button id=b onclick='sent.push(1)'>Go</button><iframe src={serve(TALL)}></iframe>")
    steps = Step("goto", None, framed), Step("scroll", None, "down"), Step("click", "#b")
    assert carry(*steps, timeout=2).completed_steps == steps[:2]
    assert (page.frames[1].evaluate("scrollY") > 0, page.evaluate("sent")) == (True, [])


def test_scrolling_the_page(show, carry):
    page = show(f"{TALL}<button id=end onclick='sent.push(1)'>Close</button>")
    assert carry(Step("scroll", None, "down")).outcome == "done"
    assert 0 < page.evaluate("scrollY") < page.evaluate("innerHeight")
    assert carry(Step("scroll", "#end")).outcome == "done"
    assert page.evaluate("[end.getBoundingClientRect().top < innerHeight, sent]") == [True, []]
    show(PANEL)  # an application whose window stays still
    assert carry(Step("scroll", None, "bottom")).outcome == "done"
    assert page.evaluate("panel.scrollTop") == 1000
    show("Short")
    assert "nothing to scroll" in carry(Step("scroll", None, "down")).reason


def test_uploading(show, carry, cv):
    page = show(f"<label id=l for=f>CV</label><input id=f type=file hidden onchange='sent.push(1)'>{CHOOSER}")
    result = carry(Step("upload", "#l", "CV.txt"), Step("upload", "#pick", str(cv)), files=[cv])
    assert result.outcome == "done", result.reason
    assert page.evaluate("[f.files[0].name, sent]") == ["cv.txt", [1, "cv.txt"]]
    assert "not offered" in carry(Step("upload", "#f", "v.txt"), files=[cv]).reason
    with pytest.raises(BrowserError, match="not a file"):
        carry(files=[cv.parent])


@pytest.mark.parametrize(
    ("body", "what", "where"), [(CARD.format(TALL, "Done"), "#card", "#done"), (PAWN, "#pawn", "#square")]
)
def test_dragging(show, carry, body, what, where):
    page = show(f"{body}<p id=nowhere>Nowhere")
    assert "nothing moved" in carry(Step("drag", what, "#nowhere")).reason
    assert carry(Step("drag", what, where)).outcome == "done"
    assert page.locator(f"{where} > {what}").count() == 1


def test_dragging_in_a_sortable_list(show, carry):
    items = "".join(f"<li id={name}>Item {name}</li>" for name in "abcd")
    page = show(f"<ul id=list>{items}</ul><script>$('#list').sortable()</script>", "jquery-ui")
    for what, where, order in [("#a", "#c", "bcad"), ("#d", "#b", "dbca")]:
        assert carry(Step("drag", what, where)).outcome == "done"
        assert page.evaluate("[...list.children].map((item) => item.id).join('')") == order


def test_history_and_addresses(tab, serve, carry):
    first, second = serve("First"), serve("Second")
    tab.goto(first)
    tab.context.new_cdp_session(tab).send("Page.resetNavigationHistory")
    assert [carry(Step(way, None)).outcome for way in ("back", "forward")] == ["failed", "failed"]
    visits = [("goto", second.rpartition("/")[2], second), ("back", None, first), ("forward", None, second)]
    for op, value, address in visits:
        assert (carry(Step(op, None, value)).outcome, tab.url) == ("done", address)
    tab.evaluate("sent.push(1)")
    assert (carry(Step("reload", None)).outcome, tab.evaluate("sent")) == ("done", [])
    assert "HTTP 404" in carry(Step("goto", None, "/absent")).reason


def test_reloading_the_answer_to_a_form_needs_a_yes(show, serve, carry):
    show(f"<form method=post action={serve('Thanks')}><button id=b>Next</button></form>")
    assert carry(Step("click", "#b")).outcome == "done"
    assert carry(Step("reload", None)).reason == "reloading sends the form again"


def test_a_page_with_unsaved_work_is_left_only_after_a_yes(show, serve, carry):
    page = show("<button id=b onclick='onbeforeunload = () => true'>Write</button>")
    page.click("#b")
    here, leave = page.url, Step("goto", None, serve("Next"))
    assert (carry(leave).outcome, page.url) == ("needs_confirmation", here)
    assert carry(Step("reload", None), timeout=1).outcome == "needs_confirmation"
    assert (carry(leave, confirm=yes).outcome, page.url) == ("done", leave.value)


def test_a_new_tab_is_reported(show, serve, carry):
    other = serve("Invoice") + "?delay=0.3"
    page = show(f"""<a id=blank target=_blank href={other}>Invoice</a> <a id=plain href={other}>Usage</a>
        <button id=script onclick="window.open('{other}')">Preview</button>""")
    here = page.url
    for step in Step("click", "#blank"), Step("click", "#script"), Step("open_in_tab", "#plain"):
        result = carry(step).to_dict()
        assert (result["outcome"], result["opened_tabs"], page.url) == ("done", [other], here)
        page.context.pages[-1].close()
    assert "only a link" in carry(Step("open_in_tab", "#script")).reason


def test_the_export_repeats_every_verb(show, serve, carry, cv):
    widgets = f"{PAWN}{CARD.format('', 'Done')}{PANEL}{CHOOSER}<input id=f type=file><input id=n>{NOTES}"
    last = serve(f"{widgets}<a id=link href=#x>More</a>{TALL}")
    page = show("Start")
    script = Script(page.url, find_browser())
    steps = [
        Step("goto", None, last),
        *(Step(op, None) for op in ("back", "forward", "reload")),
        *(Step(op, "#title") for op in ("hover", "double_click", "right_click", "scroll")),
        Step("focus", "#n"),
        Step("press", None, "a"),
        Step("upload", "#f", "cv.txt"),
        Step("upload", "#pick", "cv.txt"),
        Step("drag", "#card", "#done"),
        Step("drag", "#pawn", "#square"),
        Step("scroll", "#panel", "25%"),
        Step("open_in_tab", "#link"),
        Step("scroll", None, "bottom"),
        Step("wait", None, "0.1"),
    ]
    for step in steps:
        result = carry(step, files=[cv])
        assert result.outcome == "done", result.reason
        script.add(step.op, result.gestures)
    page.context.pages[-1].close()
    state = (
        "[sent, n.value, f.files.length, card.parentNode.id, pawn.parentNode.id, panel.scrollTop, scrollY]"
    )
    code = script.text().replace("browser.close()", f"print(page.evaluate({state!r}))")
    replayed = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    assert replayed.stdout.strip() == str(page.evaluate(state)), replayed.stderr
