"""Where a secret may be typed, and the forms in which it is recognised afterwards."""

import random
import re
import string
from urllib.parse import quote, quote_plus

import pytest

from flin.browser import perform
from flin.browser.addresses import checked_origin, origin_of
from flin.browser.safety.secrets import Redactor

SECRETS = {"password": "p@ss word!7"}
LOGIN = """<form><label>Email <input name=email {}></label><label>Password <input type=password id=p></label>
    <button>Log in</button></form>"""
VALUES = {"Email": "a@b.co", "Password": "{{password}}"}


def elsewhere(address):
    return address.replace("127.0.0.1", "localhost")


def log_in(page, **options):
    return perform(page, "Log in", VALUES, secrets=SECRETS, confirm=lambda _: True, **options)


def test_a_frame_of_another_origin_gets_a_secret_only_if_it_is_listed(show, serve):
    inner = elsewhere(serve(LOGIN.format("")))
    page = show(f"<iframe src={inner} width=700></iframe>")
    refused = log_in(page, origins=["https://pay.example"])
    assert (refused.outcome, page.frames[1].input_value("#p")) == ("failed", "")
    assert origin_of(inner) in refused.reason
    assert log_in(page, origins=[origin_of(inner)]).outcome == "done"
    assert page.frames[1].input_value("#p") == SECRETS["password"]


@pytest.mark.parametrize(("sandbox", "outcome"), [("", "done"), ("sandbox=allow-scripts", "failed")])
def test_a_frame_with_no_address_shares_the_origin_unless_sandboxed(show, sandbox, outcome):
    assert log_in(show(f'<iframe {sandbox} srcdoc="{LOGIN.format("")}"></iframe>')).outcome == outcome


def test_no_secret_follows_a_redirect_to_the_same_form_on_another_site(show, serve):
    copy = elsewhere(serve(LOGIN.format("")))
    page = show(LOGIN.format(f"onchange=\"location = '{copy}'\""))
    log_in(page, submit=True)
    page.wait_for_url(copy)
    assert page.input_value("#p") == ""


def test_origins_are_compared_as_browsers_write_them():
    assert checked_origin("HTTPS://Pay.Example:443/checkout") == "https://pay.example"
    assert origin_of("https://pay.example@shop.example:8443/") == "https://shop.example:8443"
    assert origin_of("blob:http://[::1]:80/7") == "http://[::1]"


def test_a_secret_is_redacted_however_an_address_encodes_it():
    dice = random.Random(1)
    for _ in range(300):
        secret = "Q" + "".join(dice.choices(string.punctuation + " éß😀ab1", k=dice.randint(1, 12))) + "Z"
        written = secret
        for _ in range(dice.randint(1, 2)):
            written = dice.choice([quote, quote_plus])(written, safe=dice.choice(["", "!*'()", "/@:?&=#"]))
        if dice.random() < 0.5:
            written = re.sub("%(25)?..", lambda code: code[0].lower(), written)
        redactor = Redactor()
        redactor.learn({"key": secret})
        assert redactor.redact(f"/in?next=k%3D{written}&x") == "/in?next=k%3D{{key}}&x", secret
