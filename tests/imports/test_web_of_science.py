from tests.imports.files import item, planned, problems

ARTICLE = """FN Clarivate Analytics Web of Science
VR 1.0
PT J
AU Ho, K
   Pires, A
AF Ho, Kit
   Pires, Ana
CA Card Club
TI Tricks in
   US - Macao trade
SO GAMES
DE cards; trade
EM kit@example.org
PY 1999
VL 3
BP 5
EP 19
ER

EF
"""


def test_an_article_has_its_full_names_and_whole_title_but_no_address():
    assert item(ARTICLE) == {
        "type": "article-journal",
        "title": "Tricks in US - Macao trade",
        "container-title": "GAMES",
        "author": [
            {"family": "Ho", "given": "Kit"},
            {"family": "Pires", "given": "Ana"},
            {"literal": "Card Club"},
        ],
        "issued": {"date-parts": [[1999]]},
        "volume": "3",
        "page": "5-19",
        "keyword": "cards, trade",
    }
    assert problems(ARTICLE) == [(3, "notice", "These fields are left out: EM.")]


def test_a_book_is_told_from_a_chapter(db):
    plan = planned("PT B\nTI Whist\nSO WHIST\nER\n\nPT B\nTI Leads\nSO WHIST\nER\n")
    assert [row.record["type"] for row in plan.rows] == ["book", "chapter"]
