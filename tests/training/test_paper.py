import json
import shutil
from itertools import product

import pytest
import torch
from transformers import AutoModel, AutoTokenizer

from flin.cli.entry import main
from flin.schema import Action, Option, Parameter
from flin.training.networks.encoder import PairEncoder
from flin.training.paper import fitting
from flin.training.paper.actions import Actions
from flin.training.paper.inference import Evidence, infer
from flin.training.paper.labels import MentionQuestion, read_labels
from flin.training.paper.lexicon import Lexicon
from flin.training.paper.mentions import Mentions
from flin.training.paper.settings import Settings
from flin.training.paper.values import Values, lexical_features
from flin.training.recipe import Recipe

ENCODER = Recipe.encoder.partition("@")[0]  # the paper's recipe takes a plain name
SEARCH, SORT = "/->/s#let s go", "/->/s#sort"
COLOURS, THINGS, ORDERS = ("red", "green", "blue"), ("hats", "boots", "tents"), ("price", "rating")
LINES = [
    (
        f"find {colour} {thing}",
        f"{SEARCH}{{'colour'= '{colour}'|1|'{colour}'; 'product'= '{thing}'|0|'{thing}')}}",
    )
    for colour, thing in product(COLOURS, THINGS)
]
LINES += [(f"find {thing}", f"{SEARCH}{{'product'= '{thing}'|0|'{thing}')}}") for thing in THINGS]
LINES += [(f"sort by {order}", f"{SORT}{{'order'= '{order}'|1|'{order}')}}") for order in ORDERS]


@pytest.fixture(scope="module")
def public(tmp_path_factory):
    root = tmp_path_factory.mktemp("public")
    parameters = [f"{SEARCH},colour,{colour},CLOSED" for colour in COLOURS]
    parameters += [f"{SEARCH},product,hats,OPEN", *(f"{SORT},order,{order},CLOSED" for order in ORDERS)]
    labelled = [f"{command},{path}" for command, path in LINES]
    tests = [f"D:I, Q: {command}, P1: /;{path}" for command, path in LINES]
    files = {"para": parameters, "train_q": labelled, "valid_q": labelled, "test_q": tests}
    for site, (name, lines) in product(("1202", "1145"), files.items()):
        write(root / "webnav/webnav_dataset" / f"{site}_datafiles/{site}_{name}.csv", lines)
    write(root / "webnav/webnav_dataset/Dates.csv", ["1,1-Jul"])
    # The authors spell this action with an apostrophe. Here they get only the first command right.
    answers = ["/,/->/s#let's go{'colour'= 'red', 'product'= 'hats'}", "/,/->/s#let's go{'product'= 'men's'}"]
    answers += ["/"] * (len(LINES) - 2)
    entries = [
        f"Q-{n}: {LINES[n][0]}\ngold path: /, []\nPred PATH: {answer}" for n, answer in enumerate(answers)
    ]
    write(root / "webnav/paper_results/result_1145.txt", entries)
    return root


@pytest.fixture(scope="module")
def labels(public):
    return read_labels(public / "webnav/webnav_dataset", "1202", "train")


def write(path, lines):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n".join(lines))


def train(public, run, *options):
    common = ["--recipe", "paper", "--public-data", public, "-o", run, "--sites", "1202"]
    return main(["train", *map(str, [*common, "--encoder", ENCODER, *options])])


def test_the_command_learns_a_site_and_scores_it_with_its_sibling(public, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(Mentions, "EPOCHS", 25)  # an epoch is one batch here
    assert train(public, tmp_path) == 0
    report = json.loads((tmp_path / "1202/results.json").read_text())
    assert {name: fit["steps"] for name, fit in report["training"].items()} == {
        "actions": 7,
        "values": 22,
        "mentions": 25,
    }
    assert list(report["test"]["1202"]) == ["FLIN", "FLIN-sem", "FLIN-lex"]
    assert report["test"]["1145"]["FLIN"]["ema"] > 0.8
    authors = report["test"]["1145"]["authors"]
    assert authors["ema"] == pytest.approx(1 / len(LINES))
    assert (authors["errors"]["No action"], authors["errors"]["Closed parameter missed"]) == (12, 1)
    assert (tmp_path / "1202/mentions/curves.png").read_bytes().startswith(b"\x89PNG")
    assert "1145 FLIN-lex" in capsys.readouterr().out

    assert train(public, tmp_path, "--seed", 2) != 0
    assert "differs in its seed" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("options", "cause"),
    [(["--sites", "958"], "not on 958"), (["--sites", "925"], "925_para.csv"), (["--encoder", "/no"], "/no")],
)
def test_bad_input_is_refused_before_training(public, tmp_path, capsys, options, cause):
    assert train(public, tmp_path / "run", *options) != 0
    assert cause in capsys.readouterr().err
    assert not (tmp_path / "run").exists()


def test_a_label_that_cannot_be_reached_spares_the_others(public, tmp_path):
    folder = shutil.copytree(public / "webnav/webnav_dataset", tmp_path / "copy")
    write(folder / "1202_datafiles/1202_train_q.csv", [f"find red caps,{LINES[0][1]}"])
    assert read_labels(folder, "1202", "train").questions == [
        MentionQuestion("colour", "find red caps", (5, 8))
    ]


def fit_actions(labels, folder, seconds=1e6, **settings):
    torch.manual_seed(0)
    actions = Actions(Lexicon.of(labels))
    return actions, fitting.fit(
        actions, labels.choices, labels.choices, Settings(**settings), seconds, folder
    )


def test_a_resumed_run_ends_where_an_unbroken_one_does(labels, tmp_path_factory):
    unbroken, _ = fit_actions(labels, tmp_path_factory.mktemp("unbroken"), steps=4)
    folder = tmp_path_factory.mktemp("broken")
    _, first = fit_actions(labels, folder, seconds=0)
    resumed, second = fit_actions(labels, folder, steps=4)
    assert [(one.stopped_by, one.steps) for one in (first, second)] == [("time limit", 1), ("step limit", 4)]
    torch.testing.assert_close(resumed.state_dict(), unbroken.state_dict(), rtol=0, atol=0)


def test_training_stops_when_validation_does_and_keeps_the_best(labels, tmp_path, monkeypatch):
    biases = []

    def validate(self, items):
        biases.append(self.scorer.combine.bias.clone())
        return [0.0], [len(biases) == 2]

    monkeypatch.setattr(Actions, "CHECK_EVERY", 1)
    monkeypatch.setattr(Actions, "validate", validate)
    actions, fit = fit_actions(labels, tmp_path)
    assert (fit.stopped_by, fit.best_step, fit.steps) == ("validation", 2, 2 + fitting.PATIENCE)
    assert actions.scorer.combine.bias.equal(biases[1]) and not biases[1].equal(biases[-1])


def test_the_pair_encoder_is_bert():
    pairs = AutoTokenizer.from_pretrained(ENCODER)(
        ["time", "party size"], ["at 7", "a table for two"], padding=True, return_tensors="pt"
    )
    mask = pairs["attention_mask"].bool()
    ours = PairEncoder(ENCODER, 0.1).eval()(pairs["input_ids"], pairs["token_type_ids"], mask)
    theirs = AutoModel.from_pretrained(ENCODER)(**pairs).last_hidden_state
    torch.testing.assert_close(ours[mask], theirs[mask], rtol=0, atol=1e-4)


def test_a_value_scores_the_same_whatever_it_is_batched_with(labels):
    lexicon = Lexicon.of(labels)
    values = Values(lexicon, Actions(lexicon)).eval()
    offer = ("red", ("blue", "red"))
    (alone,), (_, together) = (
        values.score([offer]),
        values.score([("a long unheard-of phrase", COLOURS), offer]),
    )
    torch.testing.assert_close(alone, together)
    assert alone[1].tolist() == pytest.approx([1, 1, 1])
    assert lexical_features("7 people", "7 adults") == pytest.approx((3 / 8, 1 / 2))


@pytest.mark.parametrize(
    ("variant", "scores", "search_score", "action", "confidence"),
    [
        ("FLIN", [0.9, 0.9, 0.6], 0.1, "size", 0.4 * 0.9 + 0.6 * 0.8),
        ("FLIN-sem", [0.9, 0.9, 0.6], 0.1, "size", 0.4 * 0.9 + 0.6 * 0.9),
        ("FLIN-lex", [0.9, 0.9, 0.6], 0.1, "search", 0.4 * 0.1 + 0.6),  # 0.6 is under rho, so size is dropped
        ("FLIN", [0.9, 0.9, 0.6], 0.7, "search", 0.4 * 0.7 + 0.6),
    ],
)
def test_inference_follows_the_papers_rule(variant, scores, search_score, action, confidence):
    size = Action("size", "size", (Parameter("size", options=(Option("S"), Option("L"))),))
    search = Action("search", "search", (Parameter("query"), Parameter("place")))
    evidence = Evidence(
        {("big", "size"): 0.9, ("big", "search"): search_score},
        {
            MentionQuestion("size", "big"): (0, 3),
            MentionQuestion("query", "big"): (0, 3),
            MentionQuestion("place", "big"): None,
        },
        {("big", ("S", "L")): torch.tensor([[0.1] * 3, scores])},
    )
    result = infer("big", [size, search], evidence, variant)
    assert (result.action.id, result.confidence) == (action, pytest.approx(confidence))
    assert [value.value for value in result.values] == ["L" if action == "size" else "big"]
