import random

from flin.training.data.generation.dictation import dictated, with_stray_commas
from flin.training.data.generation.draft import Piece, render

DRAFT = [
    Piece('Name: "'),
    Piece("Ada Lovelace", (("Name", None),)),
    Piece('", '),
    Piece("202-555-0142", (("Phone", None),)),
    Piece(" / code "),
    Piece("SAVE10", (("Code", None),)),
    Piece("."),
]


def styled(style):
    rendered = (render(style(DRAFT, random.Random(seed))) for seed in range(40))
    return {command: [command[m.start : m.end] for m in mentions] for command, mentions in rendered}


def test_a_dictated_command_has_no_punctuation_and_keeps_its_mentions():
    commands = styled(dictated)
    assert commands["name ada lovelace 2025550142 code SAVE10"] == ["ada lovelace", "2025550142", "SAVE10"]
    assert all(command.replace(" ", "").isalnum() for command in commands)


def test_stray_commas_stay_outside_the_mentions():
    commands = styled(with_stray_commas)
    assert "Name, Ada Lovelace, 202-555-0142 / code SAVE10." in commands
    assert {tuple(one) for one in commands.values()} == {("Ada Lovelace", "202-555-0142", "SAVE10")}
