"""Which fields a secret may go into."""

import pytest

from flin import Parser
from flin.page import extract
from flin.parsing.checking.secrets import misplaced_secrets
from flin.results import Value

SEARCH = "<input type=search aria-label='Search products'>"


@pytest.mark.parametrize(
    ("command", "field", "may"),
    [
        ("type {{password}}", "<input type=password aria-label=Passwort>", True),
        ("type {{acme}}", "<input type=password aria-label=Password>", True),
        ("type {{apiKey}}", "<input aria-label='Access token'>", True),
        ("type {{card}}", "<input aria-label=Number autocomplete=cc-number>", True),
        ("type {{user}}", "<input type=email aria-label=Address>", True),
        ("log in as {{me}}", "<input aria-label=Handle>", True),
        ("put {{password}} in the notes", "<textarea aria-label=Notes></textarea>", True),
        ("search for {{order}}", SEARCH, True),
        ("type {{order}} as the parcel number", "<input type=search aria-label='Parcel number'>", True),
        ("type {{password}}", SEARCH, False),
        ("type the password {{password}}", "<input aria-label='Filter by password'>", False),
        ("type {{token}} in your box", "<textarea aria-label='Type your comment'></textarea>", False),
        ("log in with {{password}}", "<input aria-label=Username>", False),
        ("type {{card}}", "<input type=password aria-label=Password>", False),
        ("type {{acme}}", "<input aria-label=Handle>", False),
    ],
)
def test_a_field_must_be_named_or_plainly_for_the_secret(command, field, may):
    (action,) = extract(f"<form>{field}<button>Log in</button></form>").actions
    value = Value(
        action.parameters[0].name, command[command.index("{") : command.rindex("}") + 1], "", (0, 0), 1
    )
    assert any(misplaced_secrets(command, action, [value])) != may


def test_parsing_doubts_a_password_for_a_search_box():
    assert Parser().parse("type {{password}}", f"<form>{SEARCH}<button>Go</button></form>").status != "ok"
