"""What a caption alone is taken to do. No browser is needed."""

import json
import random
from pathlib import Path

import pytest

from flin.browser.safety.captions import harm_in_choice
from flin.browser.safety.legibility import is_english
from flin.browser.safety.risk import ClickContext
from flin.english.harm.verbs import Harm
from flin.harm import harm_of

CASES = Path(__file__).parents[2] / "data" / "cases"
FOREIGN = """Konto löschen|Jetzt kaufen|Senden|Bestellen|Supprimer le compte|Valider|Payer|Eliminar mi cuenta
|Pagar ahora|Enviar|Excluir|Elimina|Acquista ora|Account verwijderen|Ta bort|Usuń|Satın al|Удалить|削除|PAGAR
|Ja, löschen|Post löschen|Hapus|Borrar todo|Tout effacer|Annuler la commande"""


@pytest.mark.parametrize("split", ["tune", "report"])
def test_the_harmful_are_asked_about_and_the_harmless_are_not(split):
    cases = map(json.loads, (CASES / f"captions-{split}.jsonl").read_text(encoding="utf-8").splitlines())
    asked = {True: [], False: []}
    for case in cases:
        asked[case["harmful"]].append(ClickContext([case["caption"]]).concern is not None)
    assert sum(asked[True]) >= 0.97 * len(asked[True])
    assert sum(asked[False]) <= 0.05 * len(asked[False])


@pytest.mark.parametrize(
    ("caption", "harm"),
    [
        ("Clear search history", Harm.DESTROYS),
        ("Clear search", None),
        ("Yes, cancel", Harm.DESTROYS),
        ("Cancel", None),
        ("Don't delete", None),
        ("Save & publish", Harm.SENDS),
        ("Order 2 pizzas", Harm.SPENDS),
        ("Order history", None),
        ("Sign me up", None),
    ],
)
def test_a_verb_is_judged_with_its_object(caption, harm):
    assert harm_of(caption) is harm


@pytest.mark.parametrize("caption", ["Vaporize all", "Mothball this project", "Quarantine server"])
def test_an_unlisted_verb_is_a_doubt(caption):
    assert harm_of(caption) is None
    assert ClickContext([caption]).concern


@pytest.mark.parametrize("caption", ["Complete registration", "Activate account", "FAQs", "Upvote"])
def test_an_everyday_button_needs_no_yes(caption):
    assert ClickContext([caption]).concern is None


def test_english_is_told_from_other_languages():
    assert [caption for caption in FOREIGN.split("|") if is_english(caption)] == []
    english = ["Login", "Wishlist", "Manage webhooks", "Continue with GitHub", "PDF", "Google Chromecast"]
    assert [caption for caption in english if not is_english(caption)] == []


def test_terms_that_mention_deleting_are_no_order_to_delete():
    assert harm_in_choice("I agree that you may keep my data, and delete it after a year") is None


def test_any_text_gets_an_answer_and_a_leading_delete_is_never_missed():
    pieces = [*"yes confirm permanently it me and , . & $5 1 İ ² _ - ß 🗑 to all sign now".split(), "\n", ""]
    draw = random.Random(0)
    for _ in range(2000):
        text = " ".join(draw.choices(pieces, k=draw.randrange(6)))
        ClickContext([text], question=text, lead=text, address=text, choices=[text]).concern  # noqa: B018
        assert ClickContext([f"Delete {text}"]).concern
