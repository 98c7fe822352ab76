"""The shipped model's recipe, from the pretrained encoder and the data sets."""

import argparse
from pathlib import Path

from flin.training.recipe import Recipe


def train(args: argparse.Namespace) -> None:
    from flin.training import run
    from flin.training.data.corpus import load_corpus

    recipe = Recipe(seed=args.seed, steps=args.steps or Recipe.steps, weight_norm=not args.no_weight_norm)
    model = run.train(recipe, load_corpus(args.data or Path("data"), args.public_data), args.output)
    print(f"The model is in {model}; use it with --model. Its curves are in {args.output / 'curves.png'}.")
