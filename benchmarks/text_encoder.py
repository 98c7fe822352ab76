"""What distillation is worth: the shipped model with its teacher, its student, and the student untaught.

python benchmarks/text_encoder.py PUBLIC_DATA
"""

import argparse
import shutil
import tempfile
from pathlib import Path

from flin.model.manifest import SHIPPED
from flin.model.runtime import Model
from flin.parsing.texts.cache import MAX_PIECES
from flin.training.data.preparing import prepare
from flin.training.distillation import half_of
from flin.training.export.writing import export_network, sample_inputs
from flin.training.networks.encoder import Encoder
from flin.training.recipe import Recipe
from flin.training.run import calibrate

DATA = Path(__file__).parents[1] / "data"


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("public", type=Path)
    with tempfile.TemporaryDirectory() as shards:
        corpus, recipe = prepare(DATA, cli.parse_args().public, Path(shards)), Recipe()
    teacher = Encoder(recipe.encoder, MAX_PIECES + 2)
    model = Model(SHIPPED)
    inputs = sample_inputs(model.vocabulary.width, model.manifest.features)["text_encoder"]
    for name, encoder in {"Untaught": half_of(teacher), "Teacher": teacher, "Student": None}.items():
        with tempfile.TemporaryDirectory() as scratch:
            folder = shutil.copytree(SHIPPED, Path(scratch, "model"))
            if encoder:
                export_network(encoder, inputs, folder / "text_encoder.onnx")
            model.manifest.refreshed(folder).save(folder)
            exact = calibrate(folder, corpus.validation, recipe.seed, Path(scratch))
            print(f"{name:10}{exact:.3f}", flush=True)


if __name__ == "__main__":
    main()
