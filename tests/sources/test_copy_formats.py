"""Reading the text and the page numbers of a copy, in each format."""

import pikepdf
import pytest

from sources.records.untrusted.isolation import TimeLimitError
from sources.records.untrusted.text_files import UnreadableError
from sources.texts.formats import conversion
from sources.texts.formats.conversion import decode_copy
from tests.sources.copies import docx, epub, pdf, tei, zipped


@pytest.fixture(autouse=True)
def _in_this_process(monkeypatch):
    """To save time. The tests of the desk and the commands use the child process."""
    monkeypatch.setattr(conversion, "run_isolated", lambda convert, data, **limits: convert(data))


def text(data, name="copy"):
    return decode_copy(data.encode() if isinstance(data, str) else data, name).text


def test_html_gives_what_a_reader_sees():
    page = """<!-- saved --><!DOCTYPE html><html><head><title>No</title><style>p {}</style></head>
        <h1>Rules</h1><p>The <i>deal</i>er
        cuts&nbsp;&amp; deals.<a class="noteref">3</a><br>Twice.<script>no()</script>
        <table><tr><td>Ace<td>11<tr><td>Ten<td>10</table><pre>one\ntwo</pre>"""
    assert text(page) == (
        "Rules\n\nThe dealer cuts & deals.[[note 3]]\nTwice.\n\nAce | 11\nTen | 10\n\none\ntwo"
    )


@pytest.mark.parametrize(
    ("marker", "mark"),
    [
        ('<span class="pagenum"><a id="Page_18">[Pg 18]</a></span>', "[[p. 18]]"),
        ('<span class="pagenum">[<a id="pb7">xxi</a>]</span>', "[[p. xxi]]"),
        ('<span class="pagenum">p.\n188</span>', "[[p. 188]]"),
        ('<span class="pagenum" title="20"></span>', "[[p. 20]]"),
        ('<span class="pagenum" data-page-number="85" title="Page:A.djvu/99"></span>', "[[p. 85]]"),
        ('<span role="doc-pagebreak" aria-label="Page 4"></span>', "[[p. 4]]"),
        ('<span class="pagenum">[Contents]</span>', ""),
    ],
)
def test_html_keeps_its_page_numbers(marker, mark):
    assert text(f"<p>The dea{marker}ler</p>", "copy.HTM") == f"The dea{mark}ler"


def test_line_numbers_in_a_margin_stand_beside_their_lines():
    verse = "<html><table><tr><td>She cuts,<br>He deals,<br>We play.<td><br>5<br></table>"
    assert text(verse) == "She cuts,\nHe deals, 5\nWe play."


@pytest.mark.parametrize(
    ("declared", "saved", "words"),
    [
        ("iso-8859-1", "cp1252", "“Écarté”"),
        ("big5", "big5", "紙牌"),
        ("iso-8859-2", "iso-8859-2", "żołądź"),
        ("latin1", "utf-16", "Écarté"),
    ],
)
def test_html_is_read_in_the_encoding_that_it_was_saved_in(declared, saved, words):
    file = decode_copy(f'<html><meta charset="{declared}"><p>{words}'.encode(saved), "copy")
    assert (file.text, bool(file.notice)) == (words, saved != "utf-16")


def test_plain_text_with_angle_brackets_stays_as_it_is():
    assert text("<Ana> deals.\n<b>  Rui cuts.") == "<Ana> deals.\n<b>  Rui cuts."


def test_tei_is_read_as_it_was_printed():
    body = """<pb facs="1"/><head>Rules</head><p>The dea<g ref="char:EOLhyphen"/>ler
        <choice><corr>cuts</corr><sic>cutts</sic></choice><note>Or not.</note> <fw>RULES</fw>
        <pb n="97"/>the pa
        <lb break="no"/>ck, and sw<gap reason="illegible"> <desc>•</desc> </gap>eps.</p>"""
    assert text(tei(body)) == (
        "[[p. unnumbered]]\n\nRules\n\n"
        "The dealer cutts[[note 1]] [[p. 97]]the pack, and sw[[illegible]]eps.\n\n"
        "[[note 1]] Or not."
    )


def test_tei_may_define_entities_but_may_not_read_a_file(tmp_path):
    assert text(tei("<p>&g;</p>", '<!DOCTYPE TEI [<!ENTITY g "Gile">]>')) == "Gile"
    (tmp_path / "private.txt").write_text("private")
    (tmp_path / "private.dtd").write_text('<!ENTITY g "private">')
    for doctype in (
        f'<!DOCTYPE TEI [<!ENTITY g SYSTEM "{tmp_path.as_uri()}/private.txt">]>',
        f'<!DOCTYPE TEI SYSTEM "{tmp_path.as_uri()}/private.dtd">',
    ):
        with pytest.raises(UnreadableError, match="needs another file"):
            text(tei("<p>&g;</p>", doctype))


def test_an_epub_is_read_in_the_order_of_its_spine():
    book = epub('<p>Cut&nbsp;<span epub:type="pagebreak" title="5"/>first.</p>', "<p>Deal.</p>")
    assert text(book) == "Cut [[p. 5]]first.\n\nDeal."


@pytest.mark.parametrize(
    ("item", "contents"),
    [
        ('properties="nav"', '<nav epub:type="page-list"><a href="../a.xhtml#x">ix</a></nav>'),
        (
            'media-type="application/x-dtbncx+xml"',
            "<ncx><pageTarget><navLabel><text>ix</text></navLabel>"
            '<content src="../a.xhtml#x"/></pageTarget></ncx>',
        ),
    ],
)
def test_an_epub_keeps_the_pages_of_its_page_list(item, contents):
    listed = f'<item id="toc" href="c/toc" {item}/>'
    book = epub('<p id="x">Cut.</p>', '<p id="x">Deal.</p>', listed, {"b/c/toc": contents})
    assert text(book) == "Cut.\n\n[[p. ix]]Deal."


def test_word_counts_each_page_once_and_accepts_tracked_changes():
    body = """<p><r><t>Cut</t><tab/><t>fir</t></r><del><r><delText>x</delText></r></del>
        <ins><r><t>st.</t></r></ins><r><br w:type="page"/></r></p>
        <p><r><lastRenderedPageBreak/><t>Deal </t><lastRenderedPageBreak/><t>next.</t></r></p>
        <sectPr><pgNumType w:start="40"/></sectPr>"""
    assert text(docx(body, "<p><r><t>A note.</t></r></p>")) == (
        "[[p. 40]]Cut first.\n[[p. 41]]\n\nDeal [[p. 42]]next.\n\nA note."
    )


def test_word_with_no_page_break_gets_no_page_number():
    assert text(docx("<p><r><t>Cut.</t></r></p>")) == "Cut."


def test_a_pdf_keeps_its_page_labels_and_drops_the_printed_numbers():
    pages = ["The dea-", "ler cuts", "97"], ["98", "the pack."]
    assert text(pdf(*pages, first_label=97)) == (
        "[[p. 97]]\nThe dea-\nler cuts\n\n[[p. 98]]\nthe pack."
    )


def test_a_pdf_without_labels_is_numbered_from_its_first_sheet():
    assert text(pdf([], ["Cut."])) == "[[p. 1]]\n\n\n[[p. 2]]\nCut."


def with_password(package):
    """Set the flag in the last entry of the zip's directory."""
    at = package.rindex(b"PK\x01\x02") + 8
    return package[:at] + b"\x01" + package[at + 1 :]


DRM = {"META-INF/encryption.xml": '<encryption><CipherReference URI="b/a.xhtml"/></encryption>'}
LAUGHS = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
REFUSED = {
    "no text layer": lambda: pdf([], []),
    "is encrypted. Save": lambda: pdf(["Cut."], encryption=pikepdf.Encryption(user="a", owner="a")),
    "damaged or incomplete PDF": lambda: pdf(["Cut."])[:200],
    "cannot be unzipped": lambda: docx("")[:-30],
    "needs no password": lambda: with_password(docx("")),
    "DRM": lambda: epub("Cut.", "Deal.", parts=DRM),
    "lacks its part": lambda: epub("", "", '<item properties="nav" href="lost"/>'),
    "over the limit of 50 MB unzipped": lambda: zipped({"word/document.xml": b" " * 50_000_001}),
    "text of copy is over the limit of 10 MB": lambda: docx(f"<t>{'a' * 1_000_000}</t>" * 11),
    "not EPUB or Word": lambda: zipped({"xl/workbook.xml": ""}),
    "encrypted Word file, or an old one": lambda: b"\xd0\xcf\x11\xe0",
    "XML, but not TEI": lambda: '<?xml version="1.0"?><rss/>',
    "is damaged, or": lambda: tei("<p>Cut."),
    "amplification": lambda: tei("&e9;", f'<!DOCTYPE TEI [<!ENTITY e0 "ha">{LAUGHS}]>'),
    "damaged at line 1": lambda: "<html>" + "<div>" * 3000 + "Cut.",
    "copy is empty": lambda: "<html><script>load()</script></html>",
    "combining marks": lambda: "<html>a" + "&#x300;" * 200,
}


@pytest.mark.parametrize("cause", REFUSED)
def test_what_cannot_be_read_is_refused_with_its_cause(cause):
    with pytest.raises(UnreadableError, match=cause):
        text(REFUSED[cause]())


def test_a_file_that_takes_too_long_is_refused(monkeypatch):
    def too_slow(*arguments, **limits):
        raise TimeLimitError

    monkeypatch.setattr(conversion, "run_isolated", too_slow)
    with pytest.raises(UnreadableError, match="within 60 seconds"):
        text("<html>Cut.")
