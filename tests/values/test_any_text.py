"""The readers take whatever a command or a page holds, and never raise."""

from datetime import date, datetime

from hypothesis import given, settings
from hypothesis import strategies as st

from flin import values
from flin.schema import Constraints
from flin.values import ReadContext, Slot

PIECES = (
    "0|00|1|2|7|12|13|29|31|60|99|0000|1990|2027|9999|99999999999999999999|1.5|1,500|1/2|3rd|one|twenty|"
    "hundred|k|half|quarter|a|the|of|in|at|to|and|from|for|after|before|ago|next|last|under|past|between|"
    "no|feb|June|friday|tomorrow|easter|weekend|day|nights|week|month|years|hour|pm|noon|kg|me|kids|"
    "including|CA|Apt|cheapest|cents|%|by|twice|third|lbs|raise|red|#|$|+|-|/|.|:|,|(|)|{|}|²|٣|İ|\ud800|MM|DD|YYYY"
)
LABELS = (
    "Date|Dates|Check out|Date of birth|Day|Month|Year|Expiry|Time|Hour|Minute|Guests|Adults|Max price|"
    "Nights|From|To|Sort|First name|Last name|Street|City|State|ZIP|Phone|Country code|Ext"
)
TYPES = [None, None, None, "date", "time", "number", "tel", "month", "datetime-local", "week", "color"]
LIMITS = st.sampled_from(
    "|||0|-1|0.1|1e99|any|x|2027-01-31|2027-W05|2027-01|17:00|2027-01-31T10:00".split("|")
)

phrases = st.lists(st.tuples(st.sampled_from(PIECES.split("|")), st.sampled_from([" ", " ", ""])), max_size=6)
texts = phrases.map(lambda pairs: "".join(map("".join, pairs)).strip()) | st.text(max_size=20)
slots = st.builds(
    Slot,
    st.sampled_from(LABELS.split("|")),
    st.sampled_from(TYPES),
    st.just("") | texts,
    st.none() | st.integers(-1, 5),
    st.builds(Constraints, st.sampled_from([kind or "" for kind in TYPES]), LIMITS, LIMITS, LIMITS),
    st.just("40") | texts,
)
contexts = st.builds(
    ReadContext, st.just(datetime(2027, 1, 31, 10)), st.none() | st.booleans(), st.none() | st.dates(date.min)
)
quick = settings(max_examples=200, derandomize=True, deadline=None, database=None)


@quick
@given(texts, slots, contexts)
def test_a_reading_is_text_and_a_date_is_written(mention: str, slot: Slot, context: ReadContext) -> None:
    assert values.read_value(mention, slot, context).text or not mention
    day = values.read_day(mention, slot, context)
    assert day is None or day.day or day.doubt


@quick
@given(texts, st.lists(texts, max_size=4), slots, contexts)
def test_each_label_gets_a_score(mention: str, labels: list[str], slot: Slot, context: ReadContext) -> None:
    scores = values.match_options(mention, tuple(labels), slot, context)
    assert len(scores) == len(labels)
    assert all(score == -1 or 0 <= score <= 1 for score in scores)


@quick
@given(texts, st.lists(slots, max_size=3), contexts)
def test_a_split_has_a_text_for_each_field(mention: str, fields: list[Slot], context: ReadContext) -> None:
    split = values.split_over(mention, fields, context)
    assert split is None or len(split) == len(fields)


@quick
@given(texts, texts, texts, slots)
def test_the_words_round_a_mention(before: str, mention: str, after: str, slot: Slot) -> None:
    lead, trail = values.widened(before, mention, after, slot, ())
    assert lead <= len(before) and trail <= len(after)
    change = values.read_change(f"raise it by {before}", mention, after, slot)
    assert change is None or change.text


@quick
@given(texts)
def test_words_and_locales(text: str) -> None:
    assert values.word_kinds(text) <= set(values.WORD_KINDS)
    assert values.canonical_word(values.canonical_word(text)) == values.canonical_word(text)
    assert values.day_first_in(text) in (True, False, None)
