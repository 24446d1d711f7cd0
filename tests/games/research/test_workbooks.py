"""Each page's tables, downloaded for Excel."""

import csv
import io
from math import comb

import pytest

from games.models import Claim, SuitName, Term, Variant
from sources.models import ConsentRecord, Informant, Passage, Region, Transcript
from sources.reading.spreadsheets import workbook
from sources.records.record import record_models
from tests.editing import add, edit, rival
from tests.fieldwork.making import file, interview, passage, pseudonymous
from tests.lab.running import finished
from tests.reading import links_of
from tests.workbooks import sheets_of, xml_of

pytestmark = pytest.mark.django_db


def downloaded(client, address):
    """The workbook to which the page itself links."""
    (link,) = {link for link in links_of(client.get(address)) if "format=xlsx" in link}
    return sheets_of(client.get(link))


def column(rows, heading):
    return [row[heading] for row in rows]


def test_each_suit_name_has_its_own_row_and_source(client):
    rows = downloaded(client, "/suit-names/")["Suit names"]
    assert len(rows) == SuitName.objects.count()
    assert all(column(rows, "Sources"))
    # Skeat, p. 487, gives the Perak word for hearts.
    (row,) = (row for row in rows if row["Name"] == "lĕkoh")
    shown = [row[name] for name in ("Suit", "Language", "Place", "Sources", "Review")]
    assert shown == ["hearts", "Malay", "Perak", "Skeat 1900, p. 487", "model-labelled"]
    assert client.get(row["Address"]).status_code == 200


def test_text_is_never_a_formula_a_date_a_number_or_markup(client):
    texts = [
        *("=1+1", "+1", "-1", "@SUM(A1)", "{=A1}", "1-2", "1/2", "007", "1E5", "TRUE"),
        *("http://example.org/", "<r><t>x</t></r>", "_x0041_", 'a,"b"\nc', "馬吊", "ڤاكاو", "🂡"),
    ]
    Region.objects.bulk_create(
        Region(key=f"k{n}", slug=f"k{n}", name=text, status="published")
        for n, text in enumerate(texts)
    )
    add(Region, name="Apia", latitude=-13.8, longitude=-171.8)
    rows = downloaded(client, "/regions/")["Regions"]
    assert set(texts) <= set(column(rows, "Place"))
    assert [(r["Latitude"], r["Longitude"]) for r in rows if r["Place"] == "Apia"] == [
        (-13.8, -171.8)
    ]
    assert b"<f>" not in xml_of(client.get("/regions/?format=xlsx"))


def test_a_long_text_and_a_long_number_lose_nothing(rf):
    sheet = workbook.Sheet("Long", ["Text", "Number"], [["🂡" * 20_000 + "end", 10**17 + 1]])
    rows = sheets_of(workbook.workbook_response(rf.get("/x/?format=xlsx"), [sheet]))["Long"]
    assert "".join(column(rows, "Text")) == "🂡" * 20_000 + "end"
    assert max(len(text.encode("utf-16-le")) // 2 for text in column(rows, "Text")) <= 32_767
    assert rows[0]["Number"] == "100000000000000001"


def test_a_file_follows_the_filters_and_has_every_page(client, monkeypatch):
    monkeypatch.setattr("games.reading.views.variants.VariantListView.paginate_by", 1)
    book = downloaded(client, "/variants/?game=manilha&region=macao&page=2")
    assert column(book["Variants"], "Variant") == [
        "Manilha at the Asilo, Macao",
        "Manilha in Macao",
    ]
    assert book["Variants"][1]["Recorded: first year"] == 1960
    assert book["About"][0]["Note"] == "http://testserver/variants/?game=manilha&region=macao"


def test_a_claim_is_in_words_and_a_guess_has_no_source(client):
    guess = add(Claim, **rival(citations=[{"passage": "amaro-manilha-deal"}]))
    rows = downloaded(client, "/parameters/trick-bonus/")["Claims"]
    (row,) = (row for row in rows if row["Address"].endswith(guess.get_absolute_url()))
    assert (row["Basis"], row["Adopted"], row["Sources"]) == ("editorial", "no", "")
    assert row["Cited for a guess"].startswith("Amaro, §3")
    rankings = downloaded(client, "/parameters/hand-ranking/")["Claims"]
    perak = next(row for row in rankings if row["Place"] == "Perak")
    assert perak["Answer"].startswith("three aces > ")


@pytest.mark.slow
def test_nothing_hidden_is_in_a_file_even_for_an_editor(as_editor):
    edit(Region, "perak", status="draft", name="XYZZY")
    edit(Passage, "skeat-cards", status="draft", locator="XYZZY")
    edit(Passage, "amaro-manilha-rank", quotation="XYZZY")
    edit(Informant, "alice-gutierres", consent="pseudonym", pseudonym="Player A", name="XYZZY")
    for path in ("suit-names", "informants", "timeline", "variants", "passages/amaro-manilha-rank"):
        assert b"XYZZY" not in xml_of(as_editor.get(f"/{path}/?format=xlsx")), path
    assert b"Player A" in xml_of(as_editor.get("/informants/?format=xlsx"))


def test_too_many_rows_and_an_unknown_format_are_refused(client, monkeypatch):
    monkeypatch.setattr(workbook, "MAX_ROWS", 3)
    assert "A sheet holds 3 rows" in client.get("/terms/?format=xlsx").text
    assert client.get("/terms/?format=ods").status_code == 400


@pytest.mark.slow
def test_every_list_of_records_and_every_record_has_a_file(client):
    # The longest lists would only take longer.
    Claim.objects.exclude(variant__slug="manilha-macao").update(status="draft")
    Term.objects.exclude(filed_as__startswith="k").update(status="draft")
    for model in (model for model in record_models() if model.collection):
        rows, *_ = sheets_of(client.get(f"/{model.collection}/?format=xlsx")).values()
        records = model.objects.public()
        addresses = {f"http://testserver{each.get_absolute_url()}" for each in records}
        assert sorted(column(rows, "Address")) == sorted(addresses), model
        if record := records.first():
            book = downloaded(client, record.get_absolute_url())
            assert len(book[f"This {model._meta.verbose_name}"]) == 1


@pytest.mark.parametrize(
    ("address", "sheet", "heading", "expected"),
    [
        ("/games/main-trup/", "Names", "Source", "Skeat 1900, p. 493"),
        ("/packs/cheki/", "Named cards", "Name", "iyu kuching"),
        ("/terms/?letter=p", "Senses of terms", "Term", "podul"),
        ("/regions/malaya/", "Variants", "Place", "Perak"),
        ("/informants/alzira-rocha/", "Claims spoken against", "Variant", "Manilha in Macao"),
        ("/map/?rank=Q", "Rank names", "Name", "bandahara"),
        ("/map/?show=routes&game=manilha", "Links", "Kind", "route"),
        ("/timeline/?region=macao", "Timeline", "When", "27 October 1877"),
        ("/questions/?game=conquim", "Informants disagree", "Adopted", "no"),
        ("/compare/?variant=conquim-macao&variant=solo-macao", "Comparison", "Rule", "Players"),
        ("/lab/checks/asilo-deal/", "What it rests on", "Rule", "Cards in a hand"),
    ],
)
def test_a_page_s_own_tables_are_in_its_file(client, address, sheet, heading, expected):
    assert expected in column(downloaded(client, address)[sheet], heading)


def test_a_source_s_file_has_what_rests_on_it(client):
    book = downloaded(client, "/sources/gile-precis/")
    assert len(book["Passages"]) == Passage.objects.filter(source__key="gile-precis").count()
    assert "Gile alla Greca in Venice" in column(book["Variants resting on it"], "Variant")


def test_the_odds_are_numbers_that_sum_to_every_hand(client):
    rows = downloaded(client, "/lab/odds/daun-tiga-lei/")["Odds"]
    perak = Variant.objects.get(slug="daun-tiga-perak").name
    ranking = [r for r in rows if (r["Variant"], r["Measure"]) == (perak, rows[0]["Measure"])]
    assert sum(column(ranking, "Hands")) == comb(52, 3)
    assert (ranking[0]["Hands"], ranking[0]["Chance"]) == (4, pytest.approx(4 / comb(52, 3)))


@pytest.mark.slow
def test_an_experiment_s_file_has_the_figures_of_its_csv(client):
    job = finished(variant="manilha-macao", against="manila-malacca", count=10)
    book = downloaded(client, job.get_absolute_url())
    text = client.get(f"{job.get_absolute_url()}?format=csv").content.decode("utf-8-sig")
    lines = [line for line in csv.DictReader(io.StringIO(text)) if line["difference"]]
    assert [(row["Measure"], row["Difference"]) for row in book["Measures"]] == [
        (line["label"], float(line["difference"])) for line in lines
    ]
    assert column(downloaded(client, "/lab/")["Stored results"], "Number played") == [10]


@pytest.mark.slow
def test_a_ranking_of_choices_is_in_words(client):
    job = finished(kind="choices", variant="sakopong-selangor", count=10)
    rows = downloaded(client, job.get_absolute_url())["Ranking"]
    assert rows
    assert not {"true", "false"} & set(column(rows, "Alternative"))
    assert all(0 <= share <= 1 for share in column(rows, "Share of deals with other scores"))


def test_testimony_goes_with_its_speakers_conditions(client):
    speaker = pseudonymous()
    source = interview(speaker)
    edit(ConsentRecord, speaker.consents.get().key, conditions="Not for sale.")
    written = add(Transcript, source=source.key, original="Deal them.")
    for record in (speaker, source, passage(source), file(source), written):
        book = downloaded(client, record.get_absolute_url())
        assert column(book[f"This {record._meta.verbose_name}"], "Conditions") == ["Not for sale."]
    rows = downloaded(client, "/informants/")["Informants"]
    assert [row["Informant"] for row in rows if row["Conditions"]] == ["Player I (pseudonym)"]
