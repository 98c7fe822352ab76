"""The shipped model's recipe, from the pretrained encoder and the data sets."""

import argparse
from pathlib import Path

from flin.cli.terminal import columns, show
from flin.training.data.preparing import prepare
from flin.training.recipe import Recipe


def train(args: argparse.Namespace) -> None:
    shards = args.corpus or args.output / "corpus"
    corpus = prepare(args.data or Path("data"), args.public_data, shards)
    if args.prepare_only:
        sizes = columns([(name, f"{size:,}") for name, size in corpus.sizes().items()])
        show([*sizes, f"The corpus is in {shards}, and its digest is {corpus.digest[:12]}."])
        return

    from flin.training import run  # torch takes seconds to load

    recipe = Recipe(seed=args.seed, steps=args.steps or Recipe.steps, weight_norm=not args.no_weight_norm)
    model = run.train(recipe, corpus, args.output)
    print(f"The model is in {model}; use it with --model. Its curves are in {args.output / 'curves.png'}.")
