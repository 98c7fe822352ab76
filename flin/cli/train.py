"""`flin train`: trains a model from the pretrained encoder and the data sets."""

import argparse
from pathlib import Path

from flin.errors import DatasetError, MissingExtraError
from flin.training.recipe import Recipe


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--public-data", type=Path, required=True, metavar="DIR", help="the public sets (see data/README.md)")
    add("--data", type=Path, default=Path("data"), metavar="DIR", help="FLIN's data folder (default: data)")
    add(
        "-o",
        "--output",
        type=Path,
        required=True,
        metavar="RUN",
        help="the run's folder; a run there resumes",
    )
    add("--steps", type=int, default=Recipe.steps, help="batches to train on (default: %(default)s)")
    add("--seed", type=int, default=Recipe.seed, help="(default: %(default)s)")
    add("--no-weight-norm", action="store_true", help="train without weight normalization")


def run(args: argparse.Namespace) -> int:
    if args.steps < 1 or args.seed < 0:
        raise DatasetError("--steps must be at least 1, and --seed at least 0.")
    try:
        from flin.training.corpus import load_corpus
        from flin.training.run import train
    except ImportError as error:
        raise MissingExtraError(f"Training needs {error.name}: install FLIN's 'train' extra.") from error
    recipe = Recipe(seed=args.seed, steps=args.steps, weight_norm=not args.no_weight_norm)
    model = train(recipe, load_corpus(args.data, args.public_data), args.output)
    print(f"The model is in {model}; use it with --model. Its curves are in {args.output / 'curves.png'}.")
    return 0
