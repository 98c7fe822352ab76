"""Reading feature files, and refusing faulty ones before a browser starts."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from flin.cli import main
from flin.errors import FeatureError
from flin.limits import MAX_FEATURE_BYTES
from flin.testing.reading import feature_files, read_scenarios
from flin.testing.wording import address_in, as_command

FEATURE = """@shop
Feature: Café
  When a visitor is hungry, they order.

  Background:
    Given I am on "/menu"

  @smoke
  Scenario Outline: Order
    When I fill in:
      | Dish | <dish (main)> |
    And I click Order
    Then I should see "<dish (main)>"
    But I should not see "Sold out"
    * the total should be 5
    When I type into Notes:
      '''
      No salt
      '''

    Examples:
      | dish (main) |
      | Soup        |
      | Crème       |
""".replace("'''", '"""')
START = 'Feature: F\n  Scenario: S\n    Given I am on "http://127.0.0.1/"\n'


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def read(content):
    path = Path("a.feature")
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_scenarios(path)


def test_an_outline_gives_a_scenario_for_each_row():
    soup, cream = read(FEATURE)
    assert (soup.name, cream.name, soup.tags) == ("Order (Soup)", "Order (Crème)", ("@shop", "@smoke"))
    assert [(step.line, step.text, step.is_claim) for step in cream.steps] == [
        (6, 'I am on "/menu"', False),
        (10, "I fill in:", False),
        (12, "I click Order", False),
        (13, 'I should see "Crème"', True),
        (14, 'I should not see "Sold out"', True),
        (15, "the total should be 5", True),
        (16, 'I type into Notes "No salt"', False),
    ]
    assert cream.steps[1].table == (("Dish", "Crème"),)


@pytest.mark.parametrize(
    "saved",
    [
        FEATURE.encode("utf-8-sig"),
        FEATURE.encode("utf-16"),
        FEATURE.replace("\n", "\r\n").encode(),
        FEATURE.replace("\n", "\r").encode(),
        FEATURE.replace("  ", "\t").encode(),
        FEATURE.replace("Then ", "Then\xa0").encode(),
    ],
    ids=["byte-order mark", "UTF-16", "CRLF", "CR", "tabs", "no-break space"],
)
def test_a_file_reads_the_same_however_it_was_saved(saved):
    assert read(saved) == read(FEATURE)


def test_scenarios_with_one_name_are_told_apart():
    twice = START + START.removeprefix("Feature: F\n")
    assert [one.name for one in read(twice)] == ["S, line 2", "S, line 4"]


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        ("", 1, "no scenario"),
        ("Scenario: S\n", 1, "Expected Feature:"),
        (START + "    Thne I see Bob\n", 4, "found 'Thne I see Bob'"),
        ("Feature: F\nScenario: S\n  Thne I see Bob\n  Then I see Al\n", 3, "is not a step"),
        ("Feature: F\nScenario: S\n  then I see Bob\n  Then I see Al\n", 3, "is not a step"),
        ("Feature: F\nSenario: S\n  Given I am here\n" + START[11:], 2, "outside any scenario"),
        (START + "  Scenario: Empty\n", 4, "no steps"),
        (START + "    When I fill in:\n      | a | b |\n      | c |\n", 6, "cell count"),
        (START + "    When I fill in:\n      | a | b | c |\n", 4, "a field and a value"),
        (START + "    Then I see:\n      | a | b |\n", 4, "can't follow Then"),
        (START + '    When I type:\n      """\n      text\n', 7, 'the """ that ends'),
        ("Feature: F\nScenario Outline: S\n  When I click <a>\n", 2, "no Examples"),
        ("Feature: F\nScenario Outline: S\n  When I click <a>\nExamples:\n  | a |\n", 4, "no row"),
        ("Feature: F\nScenario Outline: S\n  When I click <a>\nExamples:\n | b |\n | 1 |\n", 3, "no column"),
        (START + "    When I " + "click " * 400, 4, "2,000"),
        ((START + "    Then I see café\n").encode("cp1252"), 4, "UTF-8"),
        ("Feature: F\nScenario: S\n  When I click Save\n", 3, "--base-url"),
        ('Feature: F\nScenario: S\n  Given I am on "/cart"\n', 3, "--base-url"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_a_faulty_file_gets_its_line_and_cause(content, line, cause, capsys):
    Path("a.feature").write_bytes(content if isinstance(content, bytes) else content.encode())
    assert main(["test", "a.feature"]) == 2
    message = capsys.readouterr().err
    assert message.startswith(f"flin: a.feature:{line}: ")
    assert cause in message


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("missing.feature", "Can't read missing.feature"),
        ("empty", "holds no .feature file"),
        ("notes.txt", "is not a .feature file"),
        ("large.feature", "is larger than"),
        ("a.feature --tags @nothing", "No scenario fits"),
        ("a.feature --tags (@a", "takes an expression"),
        ("a.feature --base-url nowhere", "--base-url takes"),
        ("a.feature --report a.feature", "a.feature"),
        ("a.feature --report out --export out", "own file"),
        ("a.feature --timeout 0", "above 0"),
    ],
)
def test_bad_arguments_are_refused(arguments, cause, capsys):
    Path("a.feature").write_text(START)
    Path("large.feature").write_text(START + "#" * MAX_FEATURE_BYTES)
    Path("notes.txt").touch()
    Path("empty").mkdir()
    assert main(["test", *arguments.split()]) == 2
    assert cause in capsys.readouterr().err
    assert Path("a.feature").read_text() == START


def test_a_folder_gives_its_own_files_once():
    for name in ("b/2.feature", "b/1.FEATURE", "b/._1.feature", "b/node_modules/3.feature"):
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).touch()
    assert [path.name for path in feature_files([Path("b"), Path("b/2.feature")])] == [
        "1.FEATURE",
        "2.feature",
    ]


def test_any_order_of_lines_is_read_or_refused():
    @settings(derandomize=True, deadline=None, max_examples=150)
    @given(st.lists(st.sampled_from([*FEATURE.splitlines(), "Rule: R", "# language: xx", "@ a", "||"])))
    def check(lines):
        try:
            assert all(scenario.steps for scenario in read("\n".join(["Feature: F", "Scenario: S", *lines])))
        except FeatureError as error:
            assert str(error).startswith("a.feature:")

    check()


@pytest.mark.parametrize(
    ("step", "command"),
    [
        ("I click Save", "click Save"),
        ("the user presses Enter and then she clicks Save", "press Enter and then click Save"),
        ('I type "and I click" into Notes', 'type "and I click" into Notes'),
        ("I’m logged in as ada", "log in as ada"),
        ("I do not click Delete", "I do not click Delete"),
        ("I should see Bob", "I should see Bob"),
        ("Admin Settings is open", "Admin Settings is open"),
    ],
)
def test_a_step_becomes_a_command(step, command):
    assert as_command(step) == command


@pytest.mark.parametrize(
    ("step", "address"),
    [
        ('I am on "/cart"', "/cart"),
        ("I am on “/cart?a=1”", "/cart?a=1"),
        ("the user visits '/cart'", "/cart"),
        ('I go to the "/cart" page', "/cart"),
        ("I open http://127.0.0.1:8000/a", "http://127.0.0.1:8000/a"),
        ('I am on "shop.html"', "shop.html"),
        ("I am on the home page", ""),
        ('I am on "shop.example"', "shop.example"),
        ('I open "report.pdf"', None),
        ('I open "Settings"', None),
        ('I open "Import/Export"', None),
        ("I go to page 2", None),
    ],
)
def test_an_address_is_told_from_a_name(step, address):
    assert address_in(as_command(step)) == address
