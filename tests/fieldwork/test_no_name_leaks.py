"""Names of one and of three words, and a position, in every field and file and on every route."""

from itertools import count

import pytest
from django.db import models

from archive.publishing.releases.lifecycle import freeze
from games import models as games
from sources.fieldwork.consent.withdrawals import withdraw
from sources.models import (
    Attachment,
    ConsentRecord,
    Informant,
    Language,
    Person,
    Region,
    SourceText,
    Transcript,
)
from sources.models.consent import USES
from sources.records.changes.apply import Change, apply_change
from sources.records.documents import document_of, fields_of, parts_of
from sources.records.record import record_models
from sources.records.roles import OPERATOR, Author
from sources.texts.anchors import Words
from sources.texts.excerpts import attach_text
from tests.data.reading import thin_out
from tests.editing import add, edit, rival
from tests.fieldwork.crawling import asked_in_every_way, leaks, replies
from tests.fieldwork.making import file, informant, interview, passage
from tests.fieldwork.routes import addresses
from tests.files.samples import picture, tagged

pytestmark = [pytest.mark.django_db, pytest.mark.crawl]

LONG, SHORT = "Zulmira Quixaba Wanderley", "Sukiyem"
#: For what rests on their interview: whole, in part, and split by markup.
NEAR = f"{LONG}; zulmira, QUIXABA; Wander<i>ley</i>; {SHORT}; Suki\u00adyem"
#: For anything else, where only a whole name of several words is theirs for certain.
FAR = "Zulmira <b>Quixaba</b> WANDERLEY"
CUES = f"""WEBVTT

NOTE {SHORT}

00:00.000 --> 00:00.300
<v {SHORT}>It was Zulmira

00:00.300 --> 00:00.600
Quixaba <c>Wander</c><00:00.400><c>ley</c> who dealt to Suki<u>yem</u>.
"""
#: They have a form of their own, which refuses a name.
CODED = {
    *("slug", "value", "anchor", "checksum", "media_type", "doi", "isbn", "glottocode", "tag"),
    *("issued", "period", "recorded", "date", "fieldwork", "lived", "suits", "ranks"),
    *("given_on", "withdrawn_on", "embargoed_until", "hands", "turned", "stock", "scores", "moves"),
}


def texts_of(model, words):
    found = {}
    for name, field in fields_of(model).items():
        if isinstance(field, models.URLField):
            found[name] = f"https://example.org/{LONG.replace(' ', '%20')}"
        elif isinstance(field, models.CharField | models.TextField):
            found |= {} if field.choices or name in CODED else {name: words}
    return found


def plant(record, words, leaving=()):
    """In every text of the record and of its parts."""
    model = type(record)
    values = {n: text for n, text in texts_of(model, words).items() if n not in leaving}
    for name, part in parts_of(model).items():
        values[name] = [item | texts_of(part, words) for item in document_of(record)[name][:1]]
        values[name] += document_of(record)[name][1:]
    return edit(model, record.key, **values)


def resting_on_an_interview(people):
    """One record of each kind that can."""
    source = interview(*people, other_variables={"archive": NEAR})
    endings = ("m4a", "mp4", "mov", "pdf")
    files = [file(source, tagged(ending, f"{LONG} {SHORT}")) for ending in endings]
    files.append(file(source, picture(), kind="photograph"))
    attach_text(source, text := f"It began when {NEAR} sat down to play.", OPERATOR)
    moment = {"recording": files[1].key, "starts_at": 0, "ends_at": 0.5}
    said = passage(source, *people, anchor=str(Words(text).anchor("It began", "play")), **moment)
    cited = {"citations": [{"passage": said.key, "informants": [each.key for each in people]}]}
    game = add(games.Game, name="Testgame", names=[{"name": "Other", "passage": said.key}], **cited)
    variant = add(games.Variant, game=game.key, name="Testgame", **cited)
    term = add(games.Term, headword="testword", spellings=[{"form": "x", "passage": said.key}])
    told = {"title": "Told", "statement": "Told.", **cited}
    named = {"name": "Named", "language": "malay", **cited}
    return [
        *(source, said, game, variant, term, *files),
        add(Transcript, source=source.key, recording=files[0].key, original=CUES, translation=CUES),
        add(games.WitnessedGame, variant="manilha-macao", passage=said.key, players=4, title="A"),
        add(games.Claim, **rival(**cited)),
        add(games.Sense, term=term.key, definition="Defined.", **cited),
        add(games.Event, **told),
        add(games.Link, kind="descent", from_game=game.key, to_game="manilha", **told),
        add(games.Pack, name="Testpack", cards=[{"name": "Card"}], **cited),
        add(games.SuitName, suit="H", **named),
        add(games.RankName, rank="K", **named),
        *ConsentRecord.objects.all(),
    ]


def the_rest():
    other = add(Informant, name="Outro Tester", consent="named")
    firsts = [games.Convention, games.Demonstration, games.Example, games.Parameter]
    firsts += [Language, Person, Region]
    return [other, *(model.objects.filter(status="published").first() for model in firsts)]


@pytest.mark.parametrize("is_hidden_later", [False, True])
def test_no_route_gives_a_visitor_or_a_curator_a_hidden_name_or_a_position(
    client, curator, as_curator, as_editor, is_hidden_later
):
    far = the_rest()
    thin_out()
    shown = ("named", "named") if is_hidden_later else ("pseudonym", "withheld")
    people = [
        informant(LONG, *USES, consent=shown[0], pseudonym="Player Z"),
        informant(SHORT, *USES, consent=shown[1]),
    ]
    near, numbers = resting_on_an_interview(people), count()
    kinds = {type(each) for each in (*near, *far, SourceText.objects.get())}
    assert kinds == set(record_models())
    own = {Informant: {"name", "other_names", "pseudonym"}, Transcript: {"original"}}
    for words, some in ((NEAR, near), (FAR, far)):
        some[:] = [plant(r, f"{next(numbers)} {words}", own.get(type(r), ())) for r in some]
    for author in (OPERATOR, Author.of(curator)):
        near[1].refresh_from_db()
        apply_change(Change.to(near[1], {"summary": f"{author.role}: {NEAR}"}, NEAR), author)
    records = [*near, *far, *people, SourceText.objects.get()]
    was_public = addresses(records)
    if is_hidden_later:
        freeze(1, "", "http://testserver/", OPERATOR)
        for each in people:
            withdraw(each, {"name"}, OPERATOR)
    records = [type(each).objects.get(pk=each.pk) for each in records]
    assert not leaks_in_addresses(addresses(records))
    paths = sorted(path for path in {*addresses(records), *was_public} if "logout" not in path)

    public = [path for path in paths if not path.startswith(("/admin/", "/desk/"))]
    to_visitor = replies(client, asked_in_every_way(public, searches=["zulm", "suki", "wander"]))
    to_curator = replies(as_curator, paths)
    for found in (to_visitor, to_curator):
        # A page that is not found may repeat the address that was asked for.
        answered = {path: reply for path, reply in found.items() if reply.status != 404}
        assert leaks(answered, f"{LONG} {SHORT}") == {}
    files = [each.original_url for each in records if isinstance(each, Attachment)][:4]
    assert {to_visitor[path].status for path in files} == {200}
    assert "Player Z" in to_visitor["/data/cldf.zip"].text
    assert client.get("/api/v1/search/?q=zulmira").json()["count"] == 0

    # The same search finds them all where they may be read.
    stored = [f"/desk/records/{each.label()}/{each.key}/" for each in (*near, *far)]
    assert set(leaks(replies(as_editor, stored), LONG)) == set(stored)
    assert all("22.1987" in words for words in leaks(replies(as_editor, files), LONG).values())


def leaks_in_addresses(paths):
    return [path for path in paths if any(w in path for w in f"{LONG} {SHORT}".lower().split())]
