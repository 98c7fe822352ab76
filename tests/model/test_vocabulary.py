"""The small tokenizer splits text as Hugging Face's does, on which the encoders were pretrained."""

import pickle

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from kitoken import Kitoken
from tokenizers import Tokenizer

from flin.model.manifest import SHIPPED, checksum
from flin.model.vocabulary import COMPILED, EMBEDDINGS, TOKENIZER, Vocabulary

DESCRIBED = (SHIPPED / TOKENIZER).read_bytes()
OURS = Vocabulary.load(DESCRIBED, (SHIPPED / EMBEDDINGS).read_bytes())
THEIRS = Tokenizer.from_buffer(DESCRIBED)
THEIRS.no_padding()
THEIRS.no_truncation()
# The two know different releases of Unicode, and so differ on its newest characters.
OLD_CHARACTERS = st.characters(max_codepoint=0x4FF, exclude_categories=["Cn"]) | st.sampled_from(
    "東京한😀“”€…"
)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.text(OLD_CHARACTERS))
@example("ΟΔΟΣ İ café's [SEP] a##b " + "x" * 101)
def test_the_pieces_are_the_same(text):
    assert OURS.pieces(text) == THEIRS.encode(text, add_special_tokens=False).ids


def test_the_compiled_copy_is_that_of_the_shipped_file():
    compiled = COMPILED / f"{checksum(DESCRIBED)[:16]}.kit"
    assert compiled.read_bytes() == Kitoken.from_tokenizers(DESCRIBED).to_bytes()


@pytest.mark.parametrize("described", [DESCRIBED, DESCRIBED + b"\n"], ids=["compiled", "converted"])
def test_a_vocabulary_can_be_sent_to_another_process(described):
    copy = pickle.loads(pickle.dumps(Vocabulary.load(described, (SHIPPED / EMBEDDINGS).read_bytes())))
    assert copy.pieces("table for two") == OURS.pieces("table for two")
