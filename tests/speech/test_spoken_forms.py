import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from flin.speech.edits import Form, Rewritten
from flin.speech.hearing import heard_in

DIGITS = "oh one two three four five six seven eight nine".split()
WORDS = (
    "a i o b at dot com slash dash underscore capital double point hundred and twenty um quote unquote comma "
    'question mark new line plus dana password email code example.com 42 , . " {{key}} S-A-M İ'
).split()


def typed(command):
    heard = heard_in(command)
    edits = [edit for edit in heard.edits if edit.form is not Form.IF_SHOWN] if heard else []
    return Rewritten(command, edits).text


@pytest.mark.parametrize(
    ("said", "written"),
    [
        ("call two oh two, five five five, oh one four two", "call 2025550142"),
        ("call one eight hundred five five five zero one nine nine", "call 18005550199"),
        ("on plus four four seven seven double oh nine double oh one two three", "on +447700900123"),
        ("card forty two forty two forty two forty two", "card 42424242"),
        ("near nine um seven four oh five", "near 97405"),
        ("Near 9-7-4-0-5.", "Near 97405."),
        ("born june nine nineteen ninety one", "born june 9 1991"),
        ("born oh three twenty five nineteen oh five", "born 03/25/1905"),
        ("expiry nine twenty eight", "expiry 09/28"),
        ("table for two seven thirty p m", "table for 2 7:30 PM"),
        ("at seven oh five", "at 7:05"),
        ("live at twelve fifty oak avenue", "live at 1250 oak avenue"),
        ("under one point five million", "under 1500000"),
        ("between one hundred and two hundred", "between 100 and two hundred"),
        ("about two hundred and five thousand", "about 205000"),
        ("use dana dot lee at example dot com", "use dana.lee@example.com"),
        ("Use Dana.lee at Example.com.", "Use dana.lee@example.com."),
        ("email me at j smith ninety at g mail dot com", "email me at jsmith90@gmail.com"),
        ("use d a n a plus news at example dot co dot u k", "use dana+news@example.co.uk"),
        ("five five five oh one four two sam at example dot org", "5550142 sam@example.org"),
        ("open h t t p s colon slash slash example dot com slash a dash z", "open https://example.com/a-z"),
        ("go to localhost colon eight thousand", "go to localhost:8000"),
        ("attach cv dot p d f", "attach cv.pdf"),
        ("password capital maple dollar sign y r u p five and sign in", "password Maple$yrup5 and sign in"),
        ("as dana underscore lee", "as dana_lee"),
        ("code b as in boy four d for delta", "code B4D"),
        ("c v v two one nine", "CVV 219"),
        ("trenton n j oh eight six oh eight", "trenton NJ 08608"),
        ("surname smith s m y t h", "surname smyth"),
        ("buy a u s b cable", "buy a USB cable"),
        ("find quote terms and conditions unquote", 'find "terms and conditions"'),
        ("say hello comma sam exclamation mark", "say hello, sam!"),
        ("Um, add, uh, three.", "add three."),
    ],
)
def test_a_spoken_form_is_written_as_it_would_be_typed(said, written):
    assert typed(said) == written


@pytest.mark.parametrize(
    "command",
    [
        'type "two oh two" and "dana at example dot com"',
        "two twelve inch pizzas",
        "rows one, two, three",
        "the twenty first of June",
        "a hundred and twenty",
        "oh two please",
        "watch Formula One Twenty Five",
        "find shoes at example.com",
        "write to me at example.com",
        "a polka dot dress from the dot com era",
        "buy dash cam",
        "get a quote",
        "the trial period has a comma missing",
        "press comma",
        "the capital gains form",
        "author J R Smith, 30 x 40",
        "Book Mr Um into the ER",
        "password {{one_two}}",
    ],
)
def test_words_that_only_look_spoken_are_left(command):
    assert typed(command) == command


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(st.integers(0, 9), min_size=4, max_size=16).filter(any))
def test_digits_said_one_by_one_keep_their_order(digits):
    assert typed(f"code {' '.join(DIGITS[digit] for digit in digits)}") == f"code {''.join(map(str, digits))}"


@settings(derandomize=True, max_examples=500, deadline=None)
@given(st.lists(st.sampled_from(WORDS + DIGITS), min_size=1, max_size=12).map(" ".join))
def test_any_words_are_traced_back_in_order(command):
    heard = heard_in(command)
    rewritten = Rewritten(command, heard.edits if heard else [])
    sources = [rewritten.source_of((place, place + 1)) for place in range(len(rewritten.text))]
    assert rewritten.text.strip()
    assert sources == sorted(sources)
    assert all(0 <= start <= end <= len(command) for start, end in sources)
