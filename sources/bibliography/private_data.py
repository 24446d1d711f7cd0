"""What a reference manager exports about its user and not about the work.

All that a source holds is public, so paths on a computer, personal notes and library keys are
left out. These functions are pure, and data migrations call `without_local_paths` and
`split_personal_fields`.
"""

import re
from collections.abc import Callable, Mapping

OMITTED = "[local path omitted]"

#: These name attached files, often by a relative path. Only a web address in one is kept.
_FILE_FIELD = re.compile(
    r"files?|pdf|(file-?)?attachments?|(file|local)?-?path|local-?(url|file)|bdsk-file-\d+|L[124]",
    re.IGNORECASE,
)
_PERSONAL_FIELD = re.compile(
    r"""annote | annotations? | comments?(-.+)? | notes | review | research-?notes | RN | LB | U\d
    | owner | timestamp | (creation|modification)date | date-?(added|modified)
    | groups | collections | mendeley-.+ | read | readstatus | printed | priority | ranking | rating
    | relevance | qualityassured | item-?(id|key) | library-?id | uris? | relations | _graph""",
    re.IGNORECASE | re.VERBOSE,
)
#: How Zotero names an item in someone's library.
_LIBRARY_KEY = re.compile(r"(https?://zotero\.org/(users|groups)/\S+/items|\d+)/[A-Z0-9]{8}")
_WEB_ADDRESS = r"(?i:https?|ftp)://[^\s\\]+"
_EXTENSION = r"\.(?i:pdf|djvu|epub|docx?|odt|rtf|txt|html?|xlsx?|jpe?g|png|tiff?|mp[34]|wav|zip)\b"
_PATH = re.compile(
    rf"""(?P<web>{_WEB_ADDRESS})
    | (?<![\w/\\.~}}-])
    (?: (?i:file):(?=[/\\]|[A-Za-z]:)
      | (?i:smb|afp|nfs|zotero|internal-pdf|papers\d?|x-bdsk|x-devonthink-item)://
      | [A-Za-z]\\?:[/\\]+ (?=\w[^/\\{{}}\n]{{0,80}}(?:[/\\]|{_EXTENSION}))     # A drive
      | \\\\ (?=[\w.$?-]{{1,80}}\\[\w$])                                        # A network share
      | (?<!:) // (?=[\w-]{{1,80}}/\w)                                          # The same
      | (?:~|\$HOME|%[A-Z]{{4,20}}%) [/\\] (?=[\w.][^/\\\n]{{0,80}}(?:[/\\]|{_EXTENSION}))
      | / (?=(?:home|Users|Volumes|root|mnt|media|run|tmp|var|private|srv|opt|storage)/[\w.])
      | / (?=\w[^/\s]{{0,80}}/\S{{1,200}}{_EXTENSION})
    )
    # A path can hold spaces. It ends at a file's extension, or else at the name of a folder.
    (?: [^\n]{{0,300}}?{_EXTENSION}(?![/\\])
      | (?:[^/\\\n]{{0,80}}[/\\])* [^\s{{}}]* (?:[ ][A-Z]\w*)*
    )
    """,
    re.VERBOSE,
)


def text_without_paths(text: str) -> str:
    """Each path gives way to `OMITTED`. A text that is nothing but paths becomes empty."""
    if "/" not in text and "\\" not in text:
        return text
    rest = _PATH.sub(lambda found: found["web"] or OMITTED, text)
    return rest if rest == text or re.search(r"\w", rest.replace(OMITTED, "")) else ""


def is_file_field(name: str) -> bool:
    return bool(_FILE_FIELD.fullmatch(name))


def is_personal_field(name: str) -> bool:
    return bool(_PERSONAL_FIELD.fullmatch(name))


def split_personal_fields(
    variables: Mapping[str, object],
) -> tuple[dict[str, object], dict[str, object]]:
    """Split CSL variables into the public and the personal ones."""
    public = {name: value for name, value in variables.items() if not is_personal_field(name)}
    personal = {name: value for name, value in variables.items() if name not in public}
    if isinstance(custom := variables.get("custom"), dict):
        public["custom"], more = split_personal_fields(custom)
        personal = more | personal
        if more and not public["custom"]:
            del public["custom"]
    return public, personal


def variables_without_paths(
    variables: Mapping[str, object], report: Callable[[str], None] = lambda name: None
) -> dict[str, object]:
    """CSL variables less file fields, paths and library keys. `report` gets each name affected."""
    kept = {}
    for name, value in variables.items():
        if name == "custom" and isinstance(value, dict):
            rest: object = variables_without_paths(value, report)
        else:
            rest = _value_without_paths(name, value)
            if rest != value:
                report(name)
        if rest or rest == value:
            kept[name] = rest
    return kept


def _value_without_paths(name: str, value: object) -> object:
    if text_without_paths(name) != name:
        return None
    if isinstance(value, list):
        pairs = [(item, _value_without_paths(name, item)) for item in value]
        return [rest for item, rest in pairs if rest or rest == item]
    if is_file_field(name):
        lines = value.split("\n") if isinstance(value, str) else []
        return "\n".join(line for line in lines if re.fullmatch(_WEB_ADDRESS, line))
    if isinstance(value, dict):
        return variables_without_paths(value)
    if isinstance(value, str):
        is_key = name in ("id", "citation-key") and _LIBRARY_KEY.fullmatch(value)
        return "" if is_key else text_without_paths(value)
    return value


def without_local_paths(document: Mapping[str, object]) -> dict[str, object]:
    """A source's stored document, or any part of one, with the same fields and no local path."""
    cleaned = dict(document)
    for name, value in document.items():
        if isinstance(value, str):
            cleaned[name] = text_without_paths(value)
        elif name == "other_variables" and isinstance(value, dict):
            cleaned[name] = variables_without_paths(value)
    if document.get("title") and not cleaned["title"]:
        cleaned["title"] = OMITTED
    return cleaned
