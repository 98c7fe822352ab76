import json
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import flin
from flin.model.manifest import SHIPPED
from flin.model.runtime import Model
from flin.parsing.mentions.head import CandidateScorer

COMMANDS = ["cheapest first", "search for tents", "green Kestrel gear under 80", "open my cart", "sing to me"]


def test_parsing_never_imports_torch():
    program = "import flin, sys; flin.Parser().parse('home', '<a href=/>Home</a>'); print(*sys.modules)"
    modules = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    ).stdout
    assert "onnxruntime" in modules.split()
    assert {"torch", "transformers"}.isdisjoint(modules.split())


def test_an_answer_does_not_depend_on_what_came_before(parse, samples):
    for name in samples:
        parse("contact them", name)
    expected = [parse(command, "shop") for command in COMMANDS]
    fresh = pickle.loads(pickle.dumps(flin.Parser()))
    with ThreadPoolExecutor(4) as pool:
        got = pool.map(lambda c: fresh.parse(c, samples["shop"], datetime(2027, 3, 10, 10)), COMMANDS[::-1])
    assert list(got)[::-1] == expected


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    st.lists(
        st.sampled_from(["password", "for two", "03/04", '"', "{{a}}", "$5-$9", "May 3", " ", ",", "\ud800"])
        | st.text(max_size=8),
        min_size=1,
        max_size=10,
    )
    .map("".join)
    .filter(str.strip),
    st.sampled_from(["restaurant", "hotel", "shop", "signup"]),
)
def test_any_command_gives_a_result_whose_spans_hold_its_mentions(parse, command, page):
    result = parse(command, page)
    assert 0 <= result.confidence <= 1
    assert not (result.status == "no_match" and (result.action or result.steps))
    assert result.status == "no_match" or result.action or result.steps or result.clauses
    assert all(command[slice(*one.span)] == one.mention for one in (*result.values, *result.unmatched))
    json.dumps(result.to_dict(), allow_nan=False)


CONTACT = "<form><label>Email <input type=email></label><label>Message <textarea></textarea></label></form>"
STORY = " ".join(f"Parcel {number} came late." for number in range(60))


def test_a_long_text_is_typed_whole(parse):
    result = parse(f'my email is ana@example.org and the message is "{STORY}"', CONTACT)
    assert [value.value for value in result.values] == ["ana@example.org", STORY]
    assert "too long" not in str(result.reason)


def test_words_in_the_unread_middle_of_a_long_command_are_not_passed_over(parse):
    filler = "well " * 100
    result = parse(f"my email is ana@example.org {filler} or rather bo@example.org {filler}", CONTACT)
    assert result.status != "ok"


def test_a_command_is_refused_only_past_its_limit(parse):
    command = ("well, " * 400)[:1972] + " my email is ana@example.org"
    assert len(command) == 2000
    assert parse(command, "signup").status in {"ok", "unsure", "no_match"}
    with pytest.raises(flin.LimitError, match="2,000"):
        parse(command + "!", "signup")


@pytest.mark.parametrize(
    ("command", "page", "error", "cause"),
    [
        (" \n", "shop", flin.CommandError, "empty"),
        (7, "shop", flin.CommandError, "not int"),
        ("go", "<p>Only words</p>", flin.PageError, "no actions"),
        ("go", "only words", flin.PageError, "not HTML"),
    ],
)
def test_bad_input_names_its_cause(parse, command, page, error, cause):
    with pytest.raises(error, match=cause):
        parse(command, page)


@pytest.mark.parametrize("locale", ["british", 5])
def test_a_locale_that_names_no_language_is_refused(parse, locale):
    with pytest.raises(flin.CommandError, match="language tag"):
        parse("table for two on 03/04", "restaurant", locale=locale)


def test_a_texts_vector_is_the_same_in_any_company():
    model, texts = Model(SHIPPED), ["Sign out", "Gift cards", "£££ !!!", "New arrivals", "Help"]
    together = CandidateScorer(model).texts.vectors(texts)
    assert all(
        (CandidateScorer(model).texts.vectors([text])[0] == together[i]).all() for i, text in enumerate(texts)
    )
