"""The manual's examples run and print what they show, and its links lead somewhere."""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from flin_service.testing import launch
from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[1]
MARKDOWN = sorted(
    str(path.relative_to(ROOT))
    for pattern in ("*.md", "docs/**/*.md", "data/**/*.md")
    for path in ROOT.glob(pattern)
)
TOPICS = (
    "commands",
    "getting-started",
    "library",
    "command-line",
    "browser",
    "conversations",
    "claims",
    "agents",
    "service",
    "extraction",
)
RUNNABLE = ["README.md", *(f"docs/{topic}.md" for topic in TOPICS)]
SHOWN_SERVER = "http://127.0.0.1:8000"
COMMAND_AND_OUTPUT = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.M)
# Confidences, and the rivals that they bring into view, vary with the model and the processor.
CONFIDENCES = re.compile(r'\d+%|(?<="confidence":) ?[\d.]+|^(?:Or perhaps|Nearest) .*(?:\n .*)*', re.M)


def tokens_of(page):
    return MarkdownIt("commonmark").enable("table").parse((ROOT / page).read_text("utf-8"))


def comparable(output):
    """A line may be broken after `...`, which stands for any text."""
    return re.sub(r"\.\.\.\n", "...", CONFIDENCES.sub("", output)).strip()


@pytest.fixture(scope="module")
def server():
    with launch() as running:
        yield running


@pytest.fixture
def clone(tmp_path, monkeypatch):
    """A reader's shell in the project's root, where the examples may write files."""
    (tmp_path / "data").symlink_to(ROOT / "data")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    monkeypatch.setenv("no_proxy", "127.0.0.1")


def check_command(command, shown):
    done = subprocess.run(command, shell=True, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    is_refusal = re.match(r"Status +(unsure|no_match)", shown)
    assert done.returncode == (1 if is_refusal else 0), f"{command}\n{done.stdout}{done.stderr}"
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    is_same = doctest.OutputChecker().check_output(comparable(shown), comparable(done.stdout), flags)
    assert is_same, f"{command}\nprints:\n{done.stdout}\nnot:\n{shown}"


@pytest.mark.parametrize("page", RUNNABLE)
def test_the_examples_hold(page, clone, server):
    names = {}
    examples = 0
    for block in (token for token in tokens_of(page) if token.type == "fence"):
        if title := re.search(r'title="(.+)"', block.info):
            Path(title[1]).write_text(block.content, "utf-8")
        elif block.info == "python":
            # The blank lines make a traceback give the line in the page.
            exec(compile("\n" * (block.map[0] + 1) + block.content, ROOT / page, "exec"), names)
            examples += 1
        elif block.info == "console":
            for command, shown in COMMAND_AND_OUTPUT.findall(block.content):
                check_command(command.replace(SHOWN_SERVER, server.url), shown)
                examples += 1
    assert examples


def anchors_of(page):
    """As GitHub makes them."""
    tokens = tokens_of(page)
    titles = (tokens[place + 1].content for place, one in enumerate(tokens) if one.type == "heading_open")
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def leads_somewhere(link, page):
    address = urlsplit(unquote(link))
    if address.scheme:
        return True
    target = (ROOT / page).parent / address.path if address.path else ROOT / page
    return target.exists() and (not address.fragment or address.fragment in anchors_of(target))


@pytest.mark.parametrize("page", MARKDOWN)
def test_the_links_resolve(page):
    inline = (child for token in tokens_of(page) for child in token.children or ())
    links = filter(None, (token.attrGet("href") or token.attrGet("src") for token in inline))
    assert [link for link in links if not leads_somewhere(link, page)] == []
