"""A row that is found and then acted on, and a deed whose field is drawn once it is begun."""

import pytest

from flin.browser import Session, act

MAIL = """<h1>Post</h1><div id="inbox"></div><div id="view"></div><script>
for (const [from, about] of [["Odile", "Keys"], ["Piet", "Lunch"], ["Salma", "Rent"]]) {
  inbox.insertAdjacentHTML("beforeend", `<div class="mail" onclick="read('${from}')"><div>${from}</div>
    <div>${about}</div>
    <button onclick="event.stopPropagation(); sent.push('pin ${from}')">Pin</button></div>`);
}
function read(from) {
  inbox.hidden = true;
  view.innerHTML = `<p>Hello from ${from}</p><button onclick="sent.push('all')">Reply all</button>
    <button onclick="write_('${from}', '${from}')">Reply</button>
    <button onclick="write_('${from}', '')">Forward</button>`;
}
function write_(from, to) {
  view.innerHTML = `<button onclick="sent.push(['${from}', whom.value, words.value])">Send</button>
    <label>To <input id="whom" value="${to}"></label><label>Cc <input></label>
    <textarea id="words"></textarea>`;
}
</script>"""
FILES = """<h1>Files</h1><ul><li><span>plan.txt</span> <button onclick="ask(this)">Rename</button>
<li><span>scan.pdf</span> <button onclick="ask(this)">Rename</button></ul><script>
function ask(button) {
  const old = button.previousElementSibling.textContent;
  document.body.insertAdjacentHTML("beforeend", `<dialog id="box">
    <label>New name <input id="to" value="${old}"></label>
    <button>Cancel</button><button onclick="sent.push(['${old}', to.value])">OK</button></dialog>`);
  box.showModal();
}
</script>"""


@pytest.mark.parametrize(
    ("body", "command", "sent"),
    [
        (MAIL, "locate the mail from Piet, then click Pin", "pin Piet"),
        (MAIL, "look for the message about Rent and pin it", "pin Salma"),
        (MAIL, "forward the mail from Piet to ada@ash.example", ["Piet", "ada@ash.example", ""]),
        (MAIL, 'find Salma and reply to her with "paid today"', ["Salma", "Salma", "paid today"]),
        (FILES, 'rename scan.pdf to "lease.pdf"', ["scan.pdf", "lease.pdf"]),
    ],
    ids=lambda value: value if len(str(value)) < 60 and isinstance(value, str) else "",
)
def test_the_deed_is_done_to_that_row(show, body, command, sent):
    page = show(body)
    result = act(page, command, confirm=lambda _: True)
    assert (result.outcome, page.evaluate("sent")) == ("done", [sent]), result.reason


@pytest.mark.parametrize(
    "command",
    [
        "forward the mail from Zelda to Ada",
        "forward the mail from Piet to Ada if it is unread",
        "don't forward the mail from Piet to Ada",
        "did I forward the mail from Piet to Ada?",
        "forward it to Ada",
    ],
)
def test_nothing_is_begun_unless_every_word_is_understood(show, command):
    result = act(show(MAIL), command, confirm=lambda _: True, timeout=1)
    assert (result.outcome, result.gestures) == ("skipped", ())


def test_sending_waits_for_a_yes(show):
    page = show(MAIL)
    result = act(page, 'reply to the mail from Piet with "thanks"', confirm=lambda asked: not asked.values)
    assert result.outcome == "needs_confirmation"
    assert (page.input_value("#words"), page.evaluate("sent")) == ("thanks", [])


def test_a_deed_that_shows_no_field_is_not_done(show):
    page = show(FILES.replace("ask(this)", ""))
    assert act(page, 'rename scan.pdf to "lease.pdf"', timeout=1).outcome == "failed"


def test_an_icon_that_slips_from_under_the_pointer_is_never_said_to_be_clicked(show):
    page = show("""<p style="padding: 20px"><span id="like" title="Like" onclick="sent.push('like')"
        style="display: inline-block; width: 20px; height: 20px"></span></p><script>
        addEventListener("mousedown", () => like.style.marginLeft = like.style.marginLeft ? "" : "60px")
        </script>""")
    assert (act(page, "click Like").outcome, page.evaluate("sent")) == ("failed", [])


@pytest.mark.parametrize(
    ("command", "sent"),
    [
        ("forward the mail from Piet to Ada", ["Piet", "Ada", ""]),
        ('find Salma and reply to her with "paid today"', ["Salma", "Salma", "paid today"]),
    ],
)
def test_a_session_goes_on_at_each_yes(show, command, sent):
    page = show(MAIL)
    session = Session(page)
    result = session.act(command)
    for _ in range(3):
        if result.outcome == "needs_confirmation":
            assert page.evaluate("sent") == []
            result = session.act("yes")
    assert (result.outcome, page.evaluate("sent")) == ("done", [sent]), result.reason
