"""A small archive with some of everything. All of it is made up."""

import json
from hashlib import sha256
from pathlib import Path

from django.contrib.auth.models import User
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.utils import timezone

from archive.models import Token
from archive.models.releases import Holding, Release
from games import models as games
from games.engine.record import GameRecord
from games.engine.registry import ENGINES
from sources.models import Language, Region, Transcript
from sources.records.roles import Author, give_role
from tests.editing import add, delete, edit
from tests.fieldwork import making
from tests.files.samples import wav

RECORD = Path(__file__).parents[2] / "games/engine/records/format-1-sakopong-selangor.json"
#: A zip file with nothing in it.
RELEASED = b"PK\x05\x06" + bytes(18)


def fill():
    editor, curator = _staff("editor"), _staff("curator")
    # It is the hash of nothing that anyone could send.
    Token.objects.create(user=editor.user, digest="not-a-digest")
    add(Region, editor, slug="nowhere", name="Nowhere", latitude=1.25, longitude=-0.1)
    edit(Region, "nowhere", editor, slug="testland", name="Téstland 測試")
    edit(Region, "testland", curator, note="A made-up proposal.")
    delete(Region, add(Region, editor, name="Deleted Isle").key, editor)
    hidden = making.informant(
        "Testa Madeup", "words", "voice", consent="pseudonym", pseudonym="Player A"
    )
    interview = making.interview(hidden, slug="made-up-interview", title="A made-up interview")
    recording = making.file(interview, wav(0.01), slug="made-up-tone")
    add(Transcript, source=interview.key, recording=recording.key, original="Made-up words.")
    passage = making.passage(interview, hidden, slug="made-up-remark")
    variant = _playable_variant(passage, hidden)
    language = add(Language, name="Testish", tag="qaa")
    add(games.Term, slug="testword", headword="testword", language=language.key)
    seen = {"title": "A made-up deal", "players": 2, "moves": "2H 3H"}
    add(games.WitnessedGame, variant=variant.key, passage=passage.key, **seen)
    _release(editor.user, hidden)


def _staff(role):
    user = User.objects.create_user(f"made-up-{role}", is_staff=True)
    give_role(user, role)
    return Author.of(user)


def _playable_variant(passage, informant):
    record = GameRecord.from_json(json.loads(RECORD.read_text())["record"])
    engine = ENGINES[record.engine]
    add(games.Pack, slug="french", name="Testpack", suits="SHDC", ranks="A23456789TJQK")
    game = add(games.Game, name="Testgame")
    variant = add(
        games.Variant, slug="testgame", name="Testgame", game=game.key, engine=engine.name
    )
    cited = [{"passage": passage.key, "informants": [informant.key]}]
    for slug, value in engine.by_rule(record.rules).items():
        if slug == "pack-cards":
            continue
        asked = engine.question(slug)
        words = {"name": slug, "question": "?", "if_true": "It is so.", "if_false": "It is not."}
        choices = [{"value": each, "label": each} for each in asked.choices]
        parameter = add(games.Parameter, slug=slug, kind=asked.kind, choices=choices, **words)
        answer = {"value": value, "statement": "Made up.", "basis": "attested", "citations": cited}
        add(games.Claim, variant=variant.key, parameter=parameter.key, adopted=True, **answer)
    return variant


def _release(editor, informant):
    release = Release.objects.create(
        number=1,
        title="A made-up archive",
        checksum=sha256(RELEASED).hexdigest(),
        size=len(RELEASED),
        frozen_at=timezone.now(),
        frozen_by=editor,
    )
    Holding.objects.create(
        release=release, informant=informant, listed_version=informant.version, has_words=True
    )
    default_storage.save(release.stored_as, ContentFile(RELEASED))
