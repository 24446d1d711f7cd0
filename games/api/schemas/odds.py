"""What `odds/` takes and gives, as the schema tells it."""

from sources.api.base.parameters import Filter
from sources.api.base.schemas import TEXT, WHOLE, list_of, meaning, object_of

RULES = Filter("rules", "A JSON map from parameter to value, over the adopted claims.", TEXT)

_KIND = object_of({"label": TEXT, "count": WHOLE})
_ROW = object_of(
    {
        "label": TEXT,
        "value": WHOLE,
        "count": WHOLE,
        "kinds": meaning(list_of(_KIND), "The same hands, by name. Empty if `label` says all."),
    }
)
_TABLE = object_of(
    {
        "measure": meaning(TEXT, "One of the measures of `evaluate/`."),
        "total": WHOLE,
        "rows": meaning(list_of(_ROW), "One for each value that occurs, the highest first."),
        "rules": meaning(list_of(TEXT), "The parameters that it rests on, by slug."),
    }
)
ODDS = object_of({"tables": list_of(_TABLE)})
