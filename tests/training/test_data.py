import gzip
import json
import random
from dataclasses import replace

import flin
from flin.training.data.examples import LabelledMention
from flin.training.data.sampler import Sampler
from flin.training.data.sources.pages import training_pages
from flin.training.data.sources.written import real_examples

MIX = {"invented": 0.4, "generated": 0.6}


def assert_well_labelled(example):
    for answer in example.answers:
        parameters = {parameter.name: parameter for parameter in example.actions[answer.action].parameters}
        for mention in answer.mentions:
            assert example.command[mention.start : mention.end].strip(), example.command
            if mention.parameter and parameters[mention.parameter].options:
                assert mention.value in (None, *parameters[mention.parameter].values), example.command


def test_every_written_label_names_a_span_and_an_offered_value(written):
    for example in written:
        assert_well_labelled(example)


def test_generated_and_varied_commands_keep_their_labels_right(corpus, written):
    pages = list({example.site: example.actions for example in written}.values())
    wide = replace(corpus, sources={"real": [], "invented": written}, pages=pages)
    sampler = Sampler(wide, MIX, random.Random(3))
    examples = [sampler.draw() for _ in range(3000)]
    for example in examples:
        assert_well_labelled(example)
    assert len({example.command for example in examples}) > 2700
    assert {example.flaw for example in examples} >= {"none", "two_actions", "negated", "foreign"}


def test_a_seed_fixes_the_commands(corpus):
    def commands(seed):
        sampler = Sampler(corpus, MIX, random.Random(seed))
        return [sampler.draw().command for _ in range(50)]

    assert commands(1) == commands(1) != commands(2)


def test_pages_on_the_sites_of_evaluation_cases_are_kept_out(tmp_path):
    sites = {"a": "www.shop.example", "b": "login.shop.example", "c": "other.co.uk", "d": "third.co.uk"}
    (tmp_path / "index.json").write_text(json.dumps({name: {"site": site} for name, site in sites.items()}))
    for name in sites:
        (tmp_path / f"{name}.html.gz").write_bytes(gzip.compress(b"<a href=/>Home</a>"))
    (tmp_path / "pages-tune.jsonl").write_text('{"page": "a"}\n{"page": "c"}\n')
    (tmp_path / "other-kind.jsonl").write_text('{"command": "go"}')
    assert list(training_pages(tmp_path, tmp_path)) == ["d"]


def test_labels_for_real_pages_are_found_by_element(tmp_path):
    # html, head and body come first, so the form is element 3.
    page = flin.extract(
        "<form><label>Size <select><option>S<option>M</select></label><button>Buy</button></form>"
    )
    marks = [{"element": 5, "start": 2, "end": 8, "value": "M"}]
    entries = [{"command": "a medium", "submit": "no", "mentions": marks}, {"command": "gone", "click": [99]}]
    (tmp_path / "real-shop.jsonl").write_text(json.dumps({"page": "shop", "examples": entries}))
    (example,) = real_examples(tmp_path, {"shop": ("shop.example", page)})
    assert example.answers[0].mentions == (LabelledMention("Size", 2, 8, "M"),)
