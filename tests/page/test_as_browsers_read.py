"""Markup and saved files that a browser reads in its own way."""

import gzip
from email.message import EmailMessage

import pytest

from flin.errors import PageError
from flin.page import extract


def parameters(html):
    return [parameter for action in extract(html).actions for parameter in action.parameters]


def test_a_disabled_fieldset_disables_all_but_its_first_legend_and_links():
    page = extract("""<fieldset disabled><legend><button>A</button></legend>
      <legend><button>B</button></legend><div><button>C</button>
      <a href=/>D</a><input aria-label=E></div></fieldset>""")
    assert [e.names[0] for e in page.elements if e.disabled] == ["B", "C", "E"]
    assert [action.name for action in page.actions if not action.hidden] == ["A", "D"]


@pytest.mark.parametrize("box", ["div inert", "dialog", "div popover"])
def test_what_cannot_be_reached_is_hidden(box):
    assert [action.hidden for action in extract(f"<{box}><p><button>Buy</button>").actions] == [True]


@pytest.mark.parametrize(
    ("state", "count"),
    [("", 1), ("=''", 1), ("=TRUE", 1), ("=plaintext-only", 1), ("=false", 0), ("=inherit", 0)],
)
def test_contenteditable(state, count):
    found = parameters(f"<p>Note</p><div contenteditable{state}>Draft</div>")
    assert [(p.name, p.current) for p in found] == [("Note", "Draft")] * count


def test_an_editor_within_an_editor_is_one_field():
    assert len(parameters("<div contenteditable aria-label=Note><p contenteditable>Draft</div>")) == 1


def test_an_option_with_no_value_submits_its_no_break_spaces():
    (option,) = parameters("<select><option>\n &nbsp;New&nbsp;York  City </select>")[0].options
    assert (option.label, option.value) == ("New York City", "\xa0New\xa0York City")


@pytest.mark.parametrize(
    ("html", "name"),
    [
        ("<button title=Delete>🗑️</button>", "Delete"),
        ("<button><span title=Delete>🗑️</span></button>", "Delete"),
        ("<button title=Remove>×</button>", "Remove"),
        ("<button>🗑️</button>", "wastebasket"),
        ("<a href=/2>›</a>", "Next"),
        ("<a href=/e accesskey=e title='Edit [e]'></a>", "Edit"),
    ],
)
def test_a_sign_is_named(html, name):
    assert [action.name for action in extract(html).actions] == [name]


@pytest.mark.parametrize(
    ("label", "codec", "text"),
    [
        ("shift_jis", "cp932", "①検索"),
        ("x-sjis", "cp932", "検索"),
        ("iso-2022-jp", "iso2022_jp", "検索"),
        ("windows-874", "cp874", "ค้นหา"),
        ("x-gbk", "gb18030", "搜索ß"),
        ("ks_c_5601-1987", "cp949", "똠검색"),
        ("iso-8859-9", "cp1254", "Giriş’e"),
    ],
)
def test_encoding_labels(label, codec, text):
    assert extract(f"<meta charset={label}><a href=/>{text}</a>".encode(codec)).actions[0].name == text


@pytest.mark.parametrize("transfer", ["quoted-printable", "base64"])
@pytest.mark.parametrize("charset", ["utf-8", "windows-1251"])
def test_mhtml_is_read_as_its_main_document(transfer, charset):
    html = f'<a class="{"x" * 80}" href="/">Поиск</a>'
    archive = EmailMessage()
    archive["From"] = "<Saved by Blink>"
    archive.set_content(html, subtype="html", charset=charset, cte=transfer)
    archive.add_related("<a href=/ad>In a frame</a>", subtype="html")
    assert extract(bytes(archive)).actions == extract(str(archive)).actions == extract(html).actions


@pytest.mark.parametrize(
    ("data", "named"),
    [
        (gzip.compress(b"<a href=/>Home</a>", 0), "gzip"),
        (b"%PDF-1.7 <x:meta >", "PDF"),
        (b'<html><body><div class="line-gutter-backdrop"></div><a href=/>/</a>', "view-source"),
        (b'<html><body id="viewsource"><a href=/>/</a>', "view-source"),
        (b"Content-Type: multipart/related; boundary=b\n\n--b\n\n<a href=/>x</a>\n--b--", "MHTML"),
    ],
)
def test_other_formats_are_refused_by_name(data, named):
    with pytest.raises(PageError, match=named):
        extract(data)
