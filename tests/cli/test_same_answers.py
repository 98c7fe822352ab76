"""A command gets the same answer, to the last digit, however it is asked and whatever came before."""

import json
import random
import runpy
import subprocess
import sys
from datetime import datetime
from pathlib import Path

import pytest

import flin

ROOT = Path(__file__).parents[2]
NOW = datetime(2027, 3, 10, 10)
COMMANDS = {
    "restaurant": ["table for two tomorrow at 7pm", "subscribe with ada@example.com", "play some jazz"],
    "hotel": ["hotels in Lisbon from March 12 to March 15 for 2 adults", "show my bookings"],
    "shop": ["cheapest first", "only blue Kestrel gear under $150", "open my cart"],
    "signup": ["sign up as Ada Lovelace, ada@example.com, password {{secret}}", "I forgot my password"],
}
CASES = [
    (command, (ROOT / f"data/samples/{name}.html").read_text("utf-8"))
    for name, commands in COMMANDS.items()
    for command in commands
]
# Each case several times, after different ones.
ORDER = random.Random(0).sample(range(len(CASES)), 3 * len(CASES), counts=[3] * len(CASES))
REQUESTS = [{"id": n, "command": CASES[n][0], "html": CASES[n][1], "now": str(NOW)} for n in ORDER]


@pytest.fixture(scope="module")
def alone():
    """Each from a parser that has seen nothing else."""
    return [flin.Parser().parse(command, html, NOW).to_dict() for command, html in CASES]


@pytest.mark.parametrize("workers", ["1", "2"])
def test_in_a_batch(alone, workers):
    command = [sys.executable, "-m", "flin", "batch", "-", "--workers", workers]
    output = subprocess.check_output(command, input="\n".join(map(json.dumps, REQUESTS)), text=True)
    assert list(map(json.loads, output.splitlines())) == [{"id": n, **alone[n]} for n in ORDER]


def test_whatever_texts_a_caption_was_first_encoded_with():
    """Kernels may round by the shape of a batch. Vague commands, at middling confidence, show it best."""
    words = "help contact returns delivery stores careers gifts orders terms news offers account".split()
    chance, cases = random.Random(0), []
    captions = [" ".join(chance.sample(words, chance.choice([1, 3]))) for _ in range(150)]
    for _ in range(100):
        html = "".join(f"<a href=/{n}>{text}</a>" for n, text in enumerate(chance.sample(captions, 5)))
        cases.append((" ".join(chance.sample(words, 2)), html))
    first, second = flin.Parser(), flin.Parser()
    assert [first.parse(*case) for case in cases] == [second.parse(*case) for case in cases[::-1]][::-1]


def test_in_a_worker_of_the_ray_example(alone):
    answer = runpy.run_path(str(ROOT / "examples/ray_batch.py"))["Answerer"](NOW)
    assert [json.loads(answer(request)["result"]) for request in REQUESTS] == [alone[n] for n in ORDER]
    assert answer({"id": 0, "command": "go", "html": None})["status"] == "error"
