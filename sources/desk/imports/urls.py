from sources.desk.imports.references.planning import plan_references
from sources.desk.imports.views import Importer

REFERENCES = Importer(
    "desk-import-sources",
    "Import references",
    "desk/import/references.html",
    plan_references,
    ("encoding", "not_seen"),
)

urlpatterns = REFERENCES.urls("import/references/")
