"""Every choice but those named."""

import pytest

ALERTS = """<form><fieldset><legend>Alerts</legend>
<label><input type=checkbox id=all> Select all</label>
<label><input type=checkbox id=calls name=calls checked> Calls</label>
<label><input type=checkbox id=texts name=texts checked> Texts</label>
<label><input type=checkbox id=digest name=digest> Weekly digest</label>
<label><input type=checkbox id=post name=post disabled> Post</label></fieldset>
<fieldset><legend>Terms</legend><label><input type=checkbox id=agree> I agree</label></fieldset>
<button>Save</button></form>"""
ROWS = "<table><tr><th><input type=checkbox><th>Name<th>Role</tr>{}</table>".format(
    "".join(
        f"<tr><td><input type=checkbox id={name[:2]}><td>{name}<td>Editor</tr>"
        for name in ("Al Wu", "Bo Ng", "Cy Li")
    )
)
LISTS = """<form><label>Cabin
<select id=cabin><option>Choose one<option>Economy<option>Business</select></label>
<label>Size <select id=size><option>Small<option>Medium<option>Large</select></label>
<label>Days <select id=days multiple><option>Monday<option>Tuesday<option>Friday</select></label></form>"""
RED_ON = """<form aria-label=Filters><fieldset><legend>Colour</legend>
<label><input type=checkbox name=c id=Red checked> Red</label>
<label><input type=checkbox name=c id=Blue> Blue</label>
<label><input type=checkbox name=c id=Green> Green</label></fieldset>
<label><input type=checkbox> On sale</label><button id=go>Apply filters</button></form>"""
LOOSE = "".join(f"<label><input type=checkbox name={name}> {name}</label>" for name in ("Red", "Subscribe"))


@pytest.mark.parametrize(
    ("command", "page", "steps"),
    [
        ("anything but Kestrel", "shop", "check #brand-alpenrose, check #brand-tundra, click #apply"),
        ("any color but red", RED_ON, "uncheck #Red, check #Blue, check #Green, click #go"),
        ("tick all the colours except red and blue", "shop", "check #color-black, check #color-green"),
        (
            "under $100 in any brand but Tundra",
            "shop",
            "check #brand-alpenrose, check #brand-kestrel, fill #max-price 100, click #apply",
        ),
        ("under Alerts turn on everything but Calls", ALERTS, "uncheck #calls, check #texts, check #digest"),
        ("under Alerts untick all except Calls", ALERTS, "uncheck #texts, uncheck #digest"),
        ("select all rows but Bo Ng", ROWS, "check #Al, check #Cy"),
        ("select every row but the first", ROWS, "check #Bo, check #Cy"),
        ("choose anything but Economy", LISTS, "select #cabin Business"),
        ("select every day but Monday", LISTS, "select #days ('Tuesday', 'Friday')"),
    ],
    ids=lambda one: "" if "<" in one or "#" in one else one,
)
def test_the_others_are_chosen(parse, command, page, steps):
    result = parse(command, page)
    made = (f"{step.op} {step.selector} {step.value or ''}".strip() for step in result.steps)
    assert (result.status, ", ".join(made)) == ("ok", steps)


@pytest.mark.parametrize(
    ("command", "page"),
    [
        ("anything but purple", "shop"),
        ("any colour but red", LOOSE),
        ("delete all except Bo Ng", ROWS),
        ("table for two tomorrow, any time but 7pm", "restaurant"),
    ],
    ids=lambda one: "" if "<" in one else one,
)
def test_it_is_not_ok_where_the_others_are_unclear(parse, command, page):
    assert parse(command, page).status != "ok"


def test_a_value_that_is_ruled_out_is_not_offered(parse):
    assert parse("omit red", "shop").question is None


def test_a_list_that_takes_one_value_is_asked_about(parse):
    result = parse("choose anything but Large from the Size dropdown", LISTS)
    assert (result.status, result.steps) == ("unsure", ())
    assert result.question.startswith("Which size")
