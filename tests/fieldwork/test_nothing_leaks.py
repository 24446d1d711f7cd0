"""A marker in every kind of hidden field and file, sought on every route."""

import re

import pytest

from archive.publishing.releases.lifecycle import freeze
from games.models import Claim, Pack, Term, WitnessedGame
from sources.fieldwork.consent.withdrawals import withdraw
from sources.models import Informant, Passage, Source, SourceText, Transcript
from sources.models.consent import USES
from sources.records.roles import OPERATOR
from sources.texts.anchors import Words
from sources.texts.excerpts import attach_text
from tests.editing import add, edit, rival
from tests.fieldwork.crawling import asked_in_every_way, replies
from tests.fieldwork.making import claim_on, consent, file, informant, interview, passage
from tests.fieldwork.routes import addresses
from tests.files.samples import picture, wav

pytestmark = [pytest.mark.django_db, pytest.mark.crawl]

MARKER = re.compile(r"xyzzy[a-z]+", re.I)
REAL_NAME = "Plugh O'Realname"
SPAN = {"starts_at": 0, "ends_at": 1}
LATER = "2999-01-01"


class Planter:
    def __init__(self):
        self.markers, self.records = set(), []

    def __call__(self, place):
        self.markers.add(f"xyzzy{place}")
        return f"xyzzy{place}"

    def keep(self, record):
        self.records.append(record)
        return record

    def recording(self, source, place, **values):
        """With a marker in its title, and one among its samples."""
        sound = wav()[:-100] + self(f"{place}bytes").encode().ljust(100, b"\0")
        return self.keep(file(source, sound, title=self(f"{place}title"), **values))

    def passage(self, source, place, *speakers, **values):
        fields = ("locator", "summary", "quotation", "translation")
        words = {name: self(place + name) for name in fields}
        return self.keep(passage(source, *speakers, **words, **values))


def public_part():
    """What stays in view: an interview under a pseudonym, and a claim that cites it."""
    player = informant(REAL_NAME, *USES, consent="named")
    player = edit(Informant, player.key, consent="pseudonym", pseudonym="Player P")
    source = interview(player)
    said = passage(source, player)
    return player, source, said, claim_on(said, informants=[player])


def plant(player, shown, claim):
    mark = Planter()
    edit(Informant, player.key, description=mark("description"))
    mark.keep(consent(player, *USES, given_by=mark("givenby"), note=f"{mark('note')} {REAL_NAME}"))
    mark.keep(add(Informant, name=mark("withheld")))
    mark.keep(add(Informant, name=mark("draftinformant"), consent="named", status="draft"))
    mark.recording(shown, "draft", status="draft")
    mark.recording(shown, "restricted", rights="restricted")
    mark.recording(shown, "embargoed", embargoed_until=LATER)
    mark.keep(
        add(Transcript, source=shown.key, original=f"{mark('draft')} {REAL_NAME}", status="draft")
    )

    leaver = mark.keep(informant(mark("leaver"), *USES, consent="named"))
    mark.keep(consent(leaver, *USES, conditions=mark("conditions")))
    talk = mark.keep(
        interview(leaver, title=mark("title"), note=mark("sourcenote"), region="macao")
    )
    heard = mark.recording(talk, "withdrawn")
    seen = mark.keep(file(None, picture(), title=mark("photo"), informants=[leaver.key]))
    words = {"original": mark("original"), "translation": mark("translated")}
    mark.keep(add(Transcript, source=talk.key, recording=heard.key, **words))
    attach_text(talk, text := f"Then {mark('text')} said {REAL_NAME} so.", OPERATOR)
    anchor = str(Words(text).anchor("Then", "so"))
    spoken = mark.passage(talk, "withdrawn", anchor=anchor, recording=heard.key, **SPAN)
    game = {"variant": "manilha-macao", "passage": spoken.key, "players": 4}
    mark.keep(add(WitnessedGame, title=mark("game"), **game))
    under_embargo = mark.passage(shown, "embargoed", embargoed_until=LATER)
    cited = [{"passage": p.key, "informants": [leaver.key]} for p in (spoken, under_embargo)]
    mark.keep(add(Claim, **rival(statement=mark("claim"), citations=cited, status="draft")))
    mark.keep(SourceText.objects.get())
    return mark, leaver, cited, seen


def markers_in(found):
    return {
        (marker.lower(), path)
        for path, reply in found.items()
        for marker in MARKER.findall(reply.text)
        if marker not in path
    }


def test_no_route_shows_a_visitor_what_is_hidden_nor_a_curator_a_real_name(
    client, as_curator, as_editor
):
    player, source, said, claim = public = public_part()
    mark, leaver, cited, seen = plant(player, source, claim)
    citing = [{"passage": said.key, "informants": [player.key, leaver.key]}, *cited]
    holders = [
        edit(Claim, claim.key, citations=citing),
        edit(Term, "kuda", files=[seen.key]),
        edit(Pack, "cheki", files=[seen.key]),
        edit(Passage, said.key, repeats=cited[0]["passage"], repeat_reason="It is the same."),
        edit(Source, source.key, note="Reworded."),
    ]
    was_public = addresses(mark.records)
    freeze(1, "", "http://testserver/", OPERATOR)
    withdraw(leaver, set(USES), OPERATOR)
    records = [*public, *holders, *mark.records, claim.variant, claim.parameter]
    records += [type(each).objects.get(pk=each.pk) for each in records]
    paths = sorted({*addresses(records), *was_public})

    to_visitor = replies(client, asked_in_every_way(paths, ["xyzz", "xyzzytitl", "plug"]))
    assert markers_in(to_visitor) == set()
    assert "Player P" in to_visitor["/data/cldf.zip"].text
    assert to_visitor["/data/releases/1/cldf.zip"].status == 403
    assert "Player P" in to_visitor[claim.get_absolute_url()].text
    assert to_visitor[f"/files/{seen.slug}/large.jpg"].status == 404
    behind = [path for path in paths if path.startswith(("/admin/", "/desk/"))]
    assert {path for path in behind if to_visitor[path].status != 302} == {"/admin/login/"}

    to_curator = replies(as_curator, [path for path in paths if "logout" not in path])
    for found in (to_visitor, to_curator):
        assert [path for path in found if re.search("plugh|realname", found[path].text, re.I)] == []
    assert "xyzzydescription" not in {marker for marker, _ in markers_in(to_curator)}

    to_editor = replies(
        as_editor, [p for p in paths if p.startswith(("/desk/records/", "/files/"))]
    )
    assert {marker for marker, _ in markers_in(to_editor)} == mark.markers
    assert any("Plugh" in reply.text for reply in to_editor.values())


def test_what_is_hidden_changes_no_list_and_no_count(client):
    player, source, _, claim = public_part()
    paths = [path for path in addresses([]) if not path.startswith(("/admin/", "/desk/"))]
    paths += [each.get_absolute_url() for each in (source, claim, claim.variant)]
    paths += ["/regions/macao/", "/search/?q=xyzz", "/api/v1/search/?q=xyzz"]
    # Its version number is public, and rises with any change.
    paths.remove("/api/v1/informants/")
    before = replies(client, paths)
    _, leaver, *_ = plant(player, source, claim)
    withdraw(leaver, set(USES), OPERATOR)
    after = replies(client, paths)
    assert [path for path in paths if after[path] != before[path]] == []
