import subprocess
import sys

import pytest

from flin.values import WORD_KINDS, canonical_word, day_first_in, is_locale, word_kinds


def test_spellings_of_one_thing_are_one_word() -> None:
    assert {canonical_word(word) for word in ("Two", "2nd", "second", "02")} == {"2"}
    assert [canonical_word(word) for word in ("June", "00", "Lisbon")] == ["jun", "0", "lisbon"]


def test_every_kind_has_words() -> None:
    words = "two 3rd June fri tomorrow 7:30pm 3/14/27 $50 415-555-0100 94103 4111111111111111 2027 TX France"
    for word, kind in zip(words.split(), WORD_KINDS, strict=True):
        assert kind in word_kinds(word)


@pytest.mark.parametrize("word", ["in", "me", "can", "and", "table", ""])
def test_common_words_have_no_kind(word: str) -> None:
    assert not word_kinds(word)


@pytest.mark.parametrize(
    ("locale", "expected"),
    [
        ("en-GB", True),
        ("de", True),
        ("en_US.UTF-8", False),
        ("en", None),
        ("xx-YY", None),
        ("", None),
        ("zh-HK", True),
        ("ja", False),
        ("no", True),
        ("fr-CA", False),
        ("en-XY", None),
    ],
)
def test_day_first_in(locale: str, expected: bool | None) -> None:
    assert day_first_in(locale) is expected


@pytest.mark.parametrize("locale", ["en-US", "en-GB"])
def test_the_commonest_locales_are_read_as_the_tables_have_them(locale: str) -> None:
    assert day_first_in(locale) is day_first_in(locale.replace("-", "-Latn-"))


def test_a_locale_starts_with_a_language() -> None:
    assert all(map(is_locale, ["en", "en-GB", "de_DE.UTF-8", "mi-NZ"]))
    assert not any(map(is_locale, ["english", "GB", ""]))


def test_word_features_load_no_library() -> None:
    libraries = "{'dateparser', 'iso4217', 'nameparser', 'usaddress', 'phonenumbers', 'text_to_num'}"
    code = f"import sys, flin.values as v; v.word_kinds('France'); print({libraries} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
