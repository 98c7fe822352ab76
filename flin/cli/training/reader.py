"""The command reader's recipe, from the pretrained encoder and FLIN's own data."""

import argparse
from pathlib import Path

from flin.cli.terminal import columns, show


def train(args: argparse.Namespace) -> None:
    from flin.training.reader import run

    recipe = run.ReaderRecipe(seed=args.seed, steps=args.steps or run.ReaderRecipe.steps)
    path, figures = run.train(recipe, args.data or Path("data"), args.output)
    shares = columns([(name, f"{share:.3f}") for name, share in figures.items()])
    show([*shares, f"The reader is {path}. To ship it, copy it into flin/command."])
