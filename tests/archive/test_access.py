"""Every route against every role. A new route fails here until it has its line."""

from collections import defaultdict
from copy import deepcopy
from functools import cache

import pytest
from django.contrib.auth.models import Group, User
from django.contrib.contenttypes.models import ContentType
from django.db import transaction
from django.test import Client
from django.urls import resolve

from archive.models import Token
from archive.publishing.releases import lifecycle
from games.models import Game, Variant, WitnessedGame
from sources.models import Attachment, Region, Revision, Transcript
from sources.models.consent import USES
from sources.records.record import record_models
from sources.records.roles import OPERATOR, Author
from sources.texts.excerpts import attach_text
from tests.conftest import signed_in
from tests.editing import add, edit
from tests.fieldwork.making import file, informant, interview, passage
from tests.fieldwork.routes import addresses, routes
from tests.files.samples import picture
from tests.lab.running import started

pytestmark = [pytest.mark.django_db, pytest.mark.crawl]

ROLES = VISITOR, CURATOR, EDITOR, SUPERUSER = ("visitor", "curator", "editor", "superuser")
#: It takes no such request, or one that changes nothing.
NOBODY, HARMLESS = "nobody", "harmless"

PAGES = """games variants demonstrations parameters claims examples witnessed-games terms suit-names
    rank-names informants packs events links sources passages people regions languages files
    transcripts conventions"""
WRITABLE = """sources passages claims variants terms senses suit-names rank-names informants regions
    people languages games parameters examples packs events links files"""
READ_ONLY = "demonstrations witnessed-games transcripts conventions"
IN_ADMIN = """games_claim games_convention games_demonstration games_event games_example games_game
    games_link games_pack games_parameter games_rankname games_sense games_suitname games_term
    games_variant games_witnessedgame sources_attachment sources_consentrecord sources_informant
    sources_language sources_passage sources_person sources_region sources_source
    sources_transcript"""
ADMIN_PAGES = "changelist add change delete history"


def each(pattern, names, endings):
    return " ".join(pattern.format(n, e) for n in names.split() for e in endings.split())


#: The least role that may read a route, the least that may send to it, and the routes.
TABLE = [
    (VISITOR, NOBODY, each("{}-{}", PAGES, "list detail cite")),
    (
        VISITOR,
        NOBODY,
        """variants-sheet variants-bibliography games-calculator sources-read sources-reference
        files-original files-rendition transcripts-captions data data-cldf release release-cldf
        files-copy passages-clip robots sitemap sitemap-section variants-apparatus""",
    ),
    (VISITOR, HARMLESS, "home method search suggestions compare questions map timeline lab"),
    (VISITOR, HARMLESS, "research contribute"),
    (VISITOR, VISITOR, "variants-play admin:login"),
    (VISITOR, VISITOR, "first-editor password-forgotten password-set"),
    (EDITOR, EDITOR, "desk-accounts desk-account"),
    (CURATOR, CURATOR, "desk-add desk-add-sense desk-amend"),
    (VISITOR, CURATOR, "lab-new lab-choices lab-experiment api:lab-experiments-list"),
    (VISITOR, NOBODY, "lab-quick api:lab api:lab-quick-list api:lab-choices-list"),
    (VISITOR, NOBODY, "api:lab-experiments-detail"),
    (VISITOR, NOBODY, "lab-checks lab-check api:lab-checks-list api:lab-checks-detail"),
    (NOBODY, CURATOR, "api:lab-experiments-cancel"),
    (
        CURATOR,
        NOBODY,
        """desk desk-worklist desk-chore desk-history desk-informants desk-variant desk-witnessed
        desk-variant-names desk-variant-next desk-names desk-import-terms-template""",
    ),
    (
        CURATOR,
        CURATOR,
        """desk-queue desk-record desk-restore desk-cite desk-text desk-anchor desk-upload
        desk-transcript desk-transcript-edit desk-interview-new desk-interview
        desk-interview-edit desk-consent desk-import-sources desk-import-sources-file
        desk-import-terms desk-import-terms-file desk-variant-new desk-variant-details
        desk-variant-play desk-variant-questions desk-claim-new desk-claim
        desk-witnessed-new desk-witnessed-edit desk-witnessed-rival desk-tokens""",
    ),
    (
        NOBODY,
        CURATOR,
        """variants-save desk-file-access desk-variant-discard desk-variant-publish desk-claim-adopt
        desk-claim-publish desk-claim-remove desk-claim-set-aside""",
    ),
    (CURATOR, CURATOR, "desk-book desk-review"),
    (CURATOR, NOBODY, "desk-variant-book desk-date"),
    (VISITOR, NOBODY, "sources-work-cite"),
    (NOBODY, EDITOR, "desk-erasures-finish"),
    (EDITOR, EDITOR, "desk-merge desk-erase desk-masked-names desk-releases desk-release"),
    (VISITOR, CURATOR, each("api:{}-{}", WRITABLE, "list detail")),
    (VISITOR, NOBODY, each("api:{}-{}", READ_ONLY, "list detail")),
    (VISITOR, NOBODY, "api:api-root api:schema api:docs api:search-list api:compare-list"),
    (VISITOR, HARMLESS, "lab-odds"),
    (VISITOR, NOBODY, "lab-odds-game api:variants-odds"),
    (NOBODY, VISITOR, "api:variants-play api:variants-evaluate"),
    (CURATOR, NOBODY, "api:proposals-list api:proposals-detail"),
    (CURATOR, NOBODY, "api:revisions-list api:revisions-detail"),
    (NOBODY, EDITOR, "api:proposals-accept api:proposals-decline"),
    (NOBODY, HARMLESS, "api:proposals-take-back"),
    (CURATOR, NOBODY, "desk-import-rules-variant desk-import-rules-template"),
    (CURATOR, CURATOR, "desk-import-rules desk-import-rules-file"),
    (CURATOR, CURATOR, each("admin:{}_{}", IN_ADMIN, ADMIN_PAGES)),
    (
        CURATOR,
        HARMLESS,
        "admin:index admin:app_list admin:jsi18n admin:password_change_done",
    ),
    (CURATOR, HARMLESS, "admin:autocomplete admin:view_on_site admin:sources_token_history"),
    (CURATOR, CURATOR, "admin:password_change admin:sources_token_changelist"),
    (CURATOR, CURATOR, "admin:sources_token_delete"),
    (CURATOR, NOBODY, "admin:sources_token_change"),
    (NOBODY, NOBODY, "admin:sources_token_add admin:sources_attachment_add"),
    (HARMLESS, HARMLESS, "admin:logout"),
    (SUPERUSER, SUPERUSER, each("admin:auth_{}_{}", "user group", ADMIN_PAGES)),
    (SUPERUSER, SUPERUSER, "admin:auth_user_password_change"),
]
ENTRIES = {name: (read, send) for read, send, names in TABLE for name in names.split()}


def test_every_route_has_its_line():
    assert not (odd := {name for name, _ in routes()} ^ set(ENTRIES)), sorted(odd)


def one_of_each_kind():
    person = informant("Testa Pessoa", *USES, consent="named")
    source = interview(person)
    said = passage(source)
    attach_text(source, "All that was said.", OPERATOR)
    made = [source, said, file(source), file(source, picture())]
    made += [add(Transcript, source=source.key, original="00:00.000 --> 00:01.000\nSaid.")]
    made += [add(WitnessedGame, variant="manilha-macao", passage=said.key, title="T", players=4)]
    made += [add(Variant, game="manilha", name="Draft", engine="manilha", status="draft")]
    made += [Game.objects.get(key="manilha")]
    made += [Game.objects.get(key="conquim")]
    lifecycle.freeze(lifecycle.next_number(), "", "http://testserver/", OPERATOR)
    return [*made, *filter(None, (model.objects.first() for model in record_models()))]


def other_addresses(curator):
    """Those of what is not a record, and those that must be chosen with care."""
    token, group = Token.objects.get(user=curator), Group.objects.first()
    rows = {"auth/user": curator, "auth/group": group, "sources/token": token}
    perak = Region.objects.get(key="perak")
    proposal = edit(Region, "perak", Author.of(curator), note="N.").pk
    for end in ("", "accept/", "decline/", "take-back/"):
        yield f"/api/v1/proposals/{proposal}/{end}"
    yield f"/api/v1/revisions/{Revision.objects.filter(key='perak').first().pk}/"
    yield "/desk/variants/manilha-macao/import/"
    yield f"/admin/r/{ContentType.objects.get_for_model(Region).pk}/{perak.pk}/"
    job = started(curator, variant="gile-venice").key
    yield from (f"/api/v1/lab/experiments/{job}/{end}" for end in ("", "cancel/"))
    yield f"/lab/experiments/{job}/"
    yield from ("/lab/checks/asilo-deal/", "/api/v1/lab/checks/asilo-deal/")
    yield "/desk/records/sources.region/perak/merge/?into=selangor"
    # A picture's original is for editors, so this is the recording's.
    recording = Attachment.objects.get(kind="recording")
    yield f"/files/{recording.slug}.wav"
    moment = passage(recording.source, recording=recording.key, starts_at=0, ends_at=0.5)
    yield f"/passages/{moment.slug}/clip.m4a"
    yield f"/admin/auth/user/{curator.pk}/password/"
    yield f"/desk/accounts/{curator.pk}/"
    yield "/admin/autocomplete/?app_label=games&model_name=variant&field_name=region"
    for kind, row in rows.items():
        pages = ("", "add/", *(f"{row.pk}/{page}/" for page in ("change", "delete", "history")))
        yield from (f"/admin/{kind}/{page}" for page in pages)


@cache
def outcome(client, method, path):
    cookies = deepcopy(client.cookies)
    with transaction.atomic():
        is_json = path.startswith("/api/")
        reply = client.generic(method, path, "{}" * is_json, "application/json")
        transaction.set_rollback(True)
    client.cookies = cookies
    if reply.status_code in (401, 403) or reply.get("Location", "").startswith("/admin/login/"):
        return "refused"
    if "/import/" in path and reply.status_code == 404:
        # They were let in, to find that no file waits under that address.
        return "served"
    if path.endswith("/amend/") and reply.status_code == 404:
        # They were let in, to find that the proposal is not theirs.
        return "served"
    return {404: "missing", 405: "not taken"}.get(reply.status_code, "served")


def expected(least, role):
    """Where nobody may, it does not matter which refusal comes first."""
    if least == NOBODY:
        return {"refused", "not taken"}
    if least == HARMLESS:
        return {"served", "refused", "not taken"}
    return {"served"} if ROLES.index(role) >= ROLES.index(least) else {"refused"}


def test_each_role_is_let_in_where_the_table_says_and_nowhere_else(curator, editor, monkeypatch):
    # Who is let in is settled before a page is drawn, which is most of its time.
    monkeypatch.setattr("django.template.backends.django.Template.render", lambda *_, **__: "")
    users = {CURATOR: curator, EDITOR: editor, SUPERUSER: User.objects.create_superuser("root")}
    browsers = {VISITOR: Client()} | {role: signed_in(user) for role, user in users.items()}
    programs = {VISITOR: Client()} | {
        role: Client(headers={"Authorization": f"Token {Token.issue(user)}"})
        for role, user in users.items()
    }
    paths = defaultdict(list)
    records = one_of_each_kind()
    for path in (*other_addresses(curator), *addresses(records)):
        paths[resolve(path.partition("?")[0]).view_name].append(path)
    faults = []
    for name, (read, send) in ENTRIES.items():
        clients = programs if name.startswith("api:") else browsers
        sending = "PATCH" if name.startswith("api:") and name.endswith("-detail") else "POST"
        looking = sending if read == NOBODY else "GET"
        top = clients[SUPERUSER if SUPERUSER in (read, send) else EDITOR]
        found = (path for path in paths[name] if outcome(top, looking, path) != "missing")
        if (path := next(found, None)) is None:
            faults.append((name, "no address to try"))
            continue
        for method, least in (("GET", read), (sending, send)):
            for role in ROLES if SUPERUSER in (read, send) else ROLES[:-1]:
                if (seen := outcome(clients[role], method, path)) not in expected(least, role):
                    faults.append((name, method, role, seen))
    assert not faults, "\n".join(map(str, faults))
