"""Made-up fieldwork for the tests."""

from games.models import Claim
from sources.fieldwork.files.uploads import attach
from sources.models import ConsentRecord, Informant, Passage, Source
from sources.models.consent import USES
from sources.records.roles import OPERATOR
from tests.editing import add, edit, rival
from tests.files.samples import upload, wav


def consent(informant, *uses, source=None, **values):
    """For this interview, or else for their only one, or else for none."""
    source = source or informant.interviews.first()
    allowed = {f"for_{use}": use in uses for use in USES}
    about = {"informant": informant.key, "source": source and source.key}
    return add(ConsentRecord, **about, **allowed, **{"given_on": "2020-01-01"} | values)


def informant(name, *uses, **values):
    """With a consent that `interview` will take for theirs."""
    made = add(Informant, name=name, **values)
    consent(made, *uses)
    made.refresh_from_db()
    return made


def interview(*informants, **values):
    """Any consent of theirs that has no occasion yet becomes one for this interview."""
    keys = [each.key for each in informants]
    fields = {"title": "A test interview", "type": "interview", "rights": "open", "mode": "told"}
    source = add(Source, informants=keys, **fields | values)
    for each in ConsentRecord.objects.filter(informant__in=informants, source=None):
        edit(ConsentRecord, each.key, source=source.key)
    for each in (source, *informants):
        each.refresh_from_db()
    return source


def passage(source, *speakers, **values):
    fields = {"locator": "0:01", "summary": "A remark.", "speakers": [s.key for s in speakers]}
    return add(Passage, source=source.key, **fields | values)


def file(source, content=None, **values):
    fields = {"source": source and source.key, "title": "A file", "rights": "open"}
    return attach(upload(content or wav()), fields | {"status": "published"} | values, OPERATOR)


def claim_on(*passages, informants=()):
    cited = [{"passage": p.key, "informants": [i.key for i in informants]} for p in passages]
    return add(Claim, **rival(citations=cited))


def is_public(record):
    return type(record).objects.public().filter(pk=record.pk).exists()


def pseudonymous(name="Odete Gomes", **values):
    return informant(name, *USES, consent="pseudonym", pseudonym="Player I", **values)


def shown(client, record, field):
    return client.get(f"/api/v1{record.get_absolute_url()}").json()[field]
