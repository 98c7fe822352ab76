"""The command reader's recipe, from the pretrained encoder, the labelled intents and the pages' commands."""

import argparse
from pathlib import Path

from flin.cli.terminal import columns, show
from flin.training.data.preparing import prepare


def train(args: argparse.Namespace) -> None:
    data = args.data or Path("data")
    corpus = prepare(data, args.public_data, args.corpus or args.output / "corpus")

    from flin.training.reader import run  # torch takes seconds to load

    recipe = run.ReaderRecipe(seed=args.seed, steps=args.steps or run.ReaderRecipe.steps)
    path, figures = run.train(recipe, data / "intents", corpus, args.output)
    shares = columns([(name, f"{share:.3f}") for name, share in figures.items()])
    show([*shares, f"The reader is {path}. To ship it, copy it into flin/command."])
