"""Paths, personal notes and library keys stay out of the archive, and exports are valid CSL."""

import json

import pytest

from sources.bibliography.csl import item_of
from sources.bibliography.private_data import OMITTED, text_without_paths, without_local_paths
from sources.models import Passage, Source
from sources.records.documents import document_of
from sources.records.history import Revision
from tests.editing import add
from tests.imports.files import HEADER, imported, imported_words, planned, ris, said

database = pytest.mark.django_db

PATHS = [
    "/home/rosalind/Zotero/storage/AB12/cards.pdf",
    "/Users/rosalind/My Papers/Lee 1900 (copy).PDF",
    "/data/rosalind/cards.djvu",
    "~/rosalind/scans",
    r"C:\Users\rosalind\Documents\cards.pdf",
    r"C:\Documents and Settings\rosalind\My Scans",
    r"C\:\\Users\\rosalind\\cards.pdf",
    "d:/rosalind.pdf",
    r"%USERPROFILE%\rosalind\cards.pdf",
    r"\\faculty-nas\rosalind\cards.pdf",
    "//faculty-nas/rosalind/cards.pdf",
    "file:///Users/rosalind/cards.pdf",
    "FILE://faculty-nas/rosalind",
    "smb://faculty-nas/rosalind",
    "internal-pdf://0123/rosalind.pdf",
    "zotero://select/rosalind/items/AB12CD34",
]
NO_PATHS = [
    "https://example.org/home/lee/cards.pdf?from=/Users/lee/",
    "www.example.org/media/cards.pdf",
    "10.1000/home/a.pdf",
    "Trumps and/or honours, 1900/1906, at home/away",
    "The vowels /a/ and /e/ in /media/ and /var/",
    "Arquivo Nacional, PT/TT/CC/1/23",
    "Box C: file: 12/3, ratio a:b/c",
    r"Part A:\emph{One}\\Two\ss",
]


@pytest.mark.parametrize("path", PATHS)
def test_a_path_is_cut_from_the_words_around_it(path):
    assert text_without_paths(path) == ""
    assert text_without_paths(f"Scan at {path} lacks p. 3") == f"Scan at {OMITTED} lacks p. 3"


@pytest.mark.parametrize("text", NO_PATHS)
def test_addresses_shelfmarks_and_other_slashes_are_not_paths(text):
    assert text_without_paths(text) == text


def bibtex(**fields):
    listed = "".join(f"{name} = {{{value}}},\n" for name, value in fields.items())
    return f"@book{{key,\ntitle = {{Cards}},\n{listed}}}"


def csl(**variables):
    return json.dumps([{"type": "book", "title": "Cards", **variables}])


def files_with(path):
    return [
        ris("TI Cards", f"UR {path}", f"L1 {path}", f"C3 {path}", f"N1 See {path}", f"AB {path}"),
        bibtex(file=f":{path}:PDF", url=path, howpublished=path, note=f"See {path}", scan=path),
        csl(
            id=path, URL=path, note=f"See {path}", archive_location=path, custom={"a": [{path: 1}]}
        ),
        csl(link=[{"href": path}], custom={"vaza": {"rights_note": f"See {path}"}}),
    ]


@database
@pytest.mark.parametrize("path", PATHS)
def test_a_path_is_left_out_of_any_field_in_any_format_with_a_notice(path):
    for text in files_with(path):
        plan = planned(text)
        assert (plan.errors, len(plan.changes)) == (0, 1)
        assert "rosalind" not in f"{plan.changes} {plan.rows}"
        assert any("left out" in message for _, message in said(plan, "notice"))


PRIVATE = [
    ris("TI Cards", "L1 files/7/rosalind.pdf", "RN rosalind", "LB rosalind", "U1 rosalind"),
    ris("TI Cards", "N1 <p>Ask rosalind</p>"),
    bibtex(file="Scan:files/7/rosalind.pdf:PDF", **{"bdsk-file-3": "rosalind"}),
    bibtex(annote="rosalind", comment="rosalind", owner="rosalind", groups="rosalind"),
    csl(file="rosalind.pdf", attachments=[{"path": "rosalind.pdf"}], notes=["rosalind"]),
    csl(annote="rosalind", custom={"File": "rosalind.pdf", "owner": "rosalind"}),
    csl(id="http://zotero.org/users/local/rosalind/items/AB12CD34"),
]


@database
@pytest.mark.parametrize("text", PRIVATE)
def test_attachments_personal_notes_and_library_keys_reach_no_visitor(client, text):
    plan = imported(text)
    assert said(plan, "notice")
    slug = Source.objects.get(title="Cards").slug
    ways = ["", "?version=1", "reference.json", "reference.bib", "reference.ris"]
    for address in [f"/api/v1/sources/{slug}/", *(f"/sources/{slug}/{way}" for way in ways)]:
        reply = client.get(address)
        assert (reply.status_code, "rosalind" in reply.text) == (200, False)
    assert "rosalind" not in str(Revision.objects.first().document)


@database
def test_a_web_address_in_a_file_field_and_a_note_on_the_work_are_kept():
    imported(ris("TI Cards", "L1 https://example.org/a.pdf", "L1 a.pdf", "N1 With plates."))
    source = Source.objects.get(title="Cards")
    assert source.other_variables == {"custom": {"L1": "https://example.org/a.pdf"}}
    assert source.note == "With plates."


@database
def test_a_word_list_cites_no_path():
    plan = imported_words(f"{HEADER}\nzap,ms,A sweep.,skeat-1900,p. 9 of D:\\rosalind\\scan.tif")
    assert Passage.objects.latest("pk").locator == f"p. 9 of {OMITTED}"
    assert "names a file" in said(plan, "notice")[0][1]


def test_a_stored_document_loses_its_paths_and_nothing_else():
    clean = {"slug": "cards", "consulted": True, "contributors": [], "language": None}
    variables = {"annote": "Worn.", "ISSN": ["1234-5678"], "number": 0, "medium": ""}
    stored = clean | {
        "title": r"C:\rosalind\cards.doc",
        "note": "With plates.\nScan: /home/rosalind/cards.pdf",
        "other_variables": variables
        | {
            "file": "storage/rosalind.pdf",
            "citation-key": "http://zotero.org/users/4242/items/AB12CD34",
            "custom": {"URL": "file:///home/rosalind/a", "C1": "x"},
        },
    }
    before = json.dumps(stored)
    cleaned = without_local_paths(stored)
    assert cleaned == clean | {
        "title": OMITTED,
        "note": f"With plates.\nScan: {OMITTED}",
        "other_variables": variables | {"custom": {"C1": "x"}},
    }
    assert json.dumps(stored) == before
    assert without_local_paths(cleaned) == cleaned
    assert without_local_paths({"status": "draft"}) == {"status": "draft"}


@database
@pytest.mark.whole_corpus
def test_the_shipped_sources_have_nothing_that_is_taken_for_a_path():
    documents = [document_of(source) for source in Source.objects.all()]
    assert documents
    assert list(map(without_local_paths, documents)) == documents


ODD = {
    "ISSN": ["1234-5678", "8765-4321"],
    "PMID": 42,
    "accessed": "last May",
    "times-cited": 3,
    "submitted": {"date-parts": [[None]]},
    "categories": "games",
}
VALID = {
    "ISSN": "1234-5678; 8765-4321",
    "PMID": "42",
    "accessed": {"raw": "last May"},
    "custom": {"times-cited": 3, "submitted": {"date-parts": [[None]]}, "categories": "games"},
}


@database
def test_a_variable_that_is_null_counts_as_not_given():
    plan = imported(csl(issued=None, DOI=None))
    assert (Source.objects.get(title="Cards").other_variables, said(plan, "notice")) == ({}, [])


@database
def test_variables_that_csl_does_not_allow_are_converted_or_kept_under_custom():
    plan = imported(csl(**ODD))
    assert Source.objects.get(title="Cards").other_variables == VALID
    assert len(said(plan, "notice")) == 3


@database
def test_an_export_is_valid_csl_whatever_a_source_has_stored():
    item = item_of(add(Source, title="Cards", other_variables=ODD))
    del item["custom"]["vaza"]
    assert item == {"id": "cards", "type": "book", "title": "Cards"} | VALID
