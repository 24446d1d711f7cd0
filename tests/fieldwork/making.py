"""Made-up fieldwork for the tests."""

from games.models import Claim
from sources.files.uploads import attach
from sources.models import ConsentRecord, Informant, Passage, Source
from sources.models.consent import USES
from sources.records.roles import OPERATOR
from tests.editing import add, rival
from tests.files.samples import upload, wav


def consent(informant, *uses, **values):
    allowed = {f"for_{use}": use in uses for use in USES}
    return add(
        ConsentRecord, informant=informant.key, **allowed, **{"given_on": "2020-01-01"} | values
    )


def informant(name, *uses, **values):
    made = add(Informant, name=name, **values)
    consent(made, *uses)
    made.refresh_from_db()
    return made


def interview(*informants, **values):
    keys = [each.key for each in informants]
    fields = {"title": "A test interview", "type": "interview", "rights": "open", "mode": "told"}
    return add(Source, informants=keys, **fields | values)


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
