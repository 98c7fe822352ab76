"""`flin train`: teaches a model a user's site, or trains a recipe from the data sets."""

import argparse
from importlib import import_module
from pathlib import Path

from flin.cli.common import count
from flin.errors import FlinError, MissingExtraError
from flin.training.recipe import Recipe

# For each kind of run: its name in messages, the arguments that it needs, and those that it also takes.
_KINDS = {
    "teaching": ("--from", ("base", "examples"), ()),
    "default": (
        "The default recipe",
        ("public_data",),
        ("recipe", "data", "corpus", "prepare_only", "no_weight_norm"),
    ),
    "reader": ("The reader's recipe", ("public_data",), ("recipe", "data", "corpus")),
    "paper": ("The paper's recipe", ("public_data",), ("recipe", "sites", "encoder", "minutes")),
}
_SPELLED = {"base": "--from", "examples": "EXAMPLES.jsonl"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = (
        "%(prog)s --from default EXAMPLES.jsonl -o DIR [options]\n"
        "       %(prog)s [--recipe NAME] --public-data DIR -o DIR [options]"
    )
    add = parser.add_argument
    add("-o", "--output", type=Path, required=True, metavar="DIR", help="an interrupted run there resumes")
    add("--steps", type=count, metavar="N", help="the most batches to train on")
    add("--seed", type=int, default=Recipe.seed, help="(default: %(default)s)")
    add = parser.add_argument_group("teaching a site").add_argument
    add("--from", dest="base", metavar="MODEL", help="default for the shipped model, or a model folder")
    add("examples", nargs="?", type=Path, metavar="EXAMPLES.jsonl", help="in the form that `flin eval` reads")
    add = parser.add_argument_group("training a recipe").add_argument
    add(
        "--recipe",
        choices=("default", "reader", "paper"),
        help="the shipped model's (default), the command reader's, or the paper's",
    )
    add("--public-data", type=Path, metavar="DIR", help="the public sets (see data/README.md)")
    add = parser.add_argument_group("the default recipe, and the reader's").add_argument
    add("--data", type=Path, metavar="DIR", help="FLIN's data folder (default: data)")
    add("--corpus", type=Path, metavar="DIR", help="keep the prepared corpus here, for runs to share")
    add("--prepare-only", action="store_true", help="prepare the corpus, and stop before training")
    add("--no-weight-norm", action="store_true", help="train without weight normalization")
    add = parser.add_argument_group("the paper's recipe").add_argument
    add("--sites", nargs="+", metavar="ID", help="the WebNav sites to train a model on (default: all three)")
    add("--encoder", metavar="NAME", help="a BERT on the Hugging Face Hub or on disk (default: BERT-base)")
    add("--minutes", type=count, metavar="N", help="the longest that one site's model may train")


def run(args: argparse.Namespace) -> int:
    kind = "teaching" if args.base or args.examples else args.recipe or "default"
    _check(args, kind)
    try:
        import_module(f"flin.cli.training.{kind}").train(args)
    except ModuleNotFoundError as error:
        raise MissingExtraError(f"Training needs {error.name}: install FLIN's 'train' extra.") from error
    return 0


def _check(args: argparse.Namespace, kind: str) -> None:
    subject, needed, optional = _KINDS[kind]
    for name in dict.fromkeys(name for _, needs, takes in _KINDS.values() for name in needs + takes):
        spelled = _SPELLED.get(name, f"--{name.replace('_', '-')}")
        if name in needed and not getattr(args, name):
            advice = "as in `--from default EXAMPLES.jsonl`" if kind == "teaching" else "see --help"
            raise FlinError(f"This run needs {spelled}; {advice}.")
        if name not in needed + optional and getattr(args, name):
            raise FlinError(f"{subject} doesn't take {spelled}.")
    if args.seed < 0:
        raise FlinError("--seed must be at least 0.")
