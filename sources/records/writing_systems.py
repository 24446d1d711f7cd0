"""Words that are not in the Latin alphabet: their letters, romanisation, language and direction."""

import re
import unicodedata
from functools import cache, lru_cache
from itertools import chain

from anyascii import anyascii
from opencc import OpenCC

HAN = "\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003134f"
#: Scripts that put no space between words.
UNSPACED = f"{HAN}\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\uac00-\ud7af"
UNSPACED_LETTER = re.compile(f"[{UNSPACED}]")
_NOT_LATIN = (
    "\u0370-\u1cff\u1f00-\u1fff\u2c80-\u2dff\u2e80-\ua6ff\ua800-\uab2f\uab70-\ud7ff\uf900-\ufaff"
    "\ufb13-\ufdff\ufe70-\ufefc\uff66-\uffdc\U00010000-\U0001cfff\U0001e000-\U0001efff"
    "\U00020000-\U0003ffff"
)
#: Joiners and variation selectors, which only change a letter's shape.
_SHAPING = "\u200c\u200d\ufe00-\ufe0f\U000e0100-\U000e01ef"
_MARKS = "".join(
    mark
    for mark in map(chr, chain(range(0x300, 0x1E00), range(0x3099, 0x309B), range(0xA800, 0xAC00)))
    if unicodedata.category(mark).startswith("M")
)
#: One letter, with its marks.
LETTER = re.compile(rf"[{_NOT_LATIN}](?<=[^\W\d_])[{_MARKS}{_SHAPING}]{{0,8}}")
#: Letters with nothing between them: a word, or in Chinese a whole clause.
RUN = re.compile(rf"(?:{LETTER.pattern})+")
#: The accents of Greek and Cyrillic, the vowel signs of Hebrew and Arabic, and Arabic's tatweel.
_OPTIONAL = re.compile(rf"[{''.join(m for m in _MARKS if m < chr(0x700))}\u0640{_SHAPING}]")
#: Jawi's kaf, ga and ya, as Arabic and Persian keyboards type them.
_SAME_LETTER = str.maketrans("\u06a9\u06ac\u06af\u06cc\u0649", "\u0643\u0762\u0762\u064a\u064a")
#: By the first word of its letters' Unicode names: a script's code in ISO 15924, and the languages
#: that are written in it unless their tag says otherwise.
_SCRIPTS = {
    "ARABIC": ("Arab", ("ar", "fa", "ur")),
    "BENGALI": ("Beng", ("bn",)),
    "CJK": ("Hani", ("zh", "cmn", "yue", "nan", "hak", "lzh", "ja", "ko")),
    "CYRILLIC": ("Cyrl", ("ru", "uk", "bg")),
    "DEVANAGARI": ("Deva", ("hi", "mr", "kok")),
    "GREEK": ("Grek", ("el", "grc")),
    "HANGUL": ("Hang", ("ko",)),
    "HEBREW": ("Hebr", ("he", "yi")),
    "HIRAGANA": ("Hira", ("ja",)),
    "JAVANESE": ("Java", ()),
    "KATAKANA": ("Kana", ("ja",)),
    "TAMIL": ("Taml", ("ta",)),
    "THAI": ("Thai", ("th",)),
}


def has_other_script(text: str) -> bool:
    return not text.isascii() and bool(LETTER.search(text))


def as_written(run: str) -> str:
    """Drop case and optional marks. Traditional and simplified characters stay apart."""
    bare = _OPTIONAL.sub("", unicodedata.normalize("NFKD", run).casefold())
    return unicodedata.normalize("NFC", "".join(bare.split()))


def letters_of(run: str) -> str:
    """The letters by which a run is compared. Each variant of a letter becomes one form."""
    return simplified(as_written(run)).translate(_SAME_LETTER)


def simplified(text: str) -> str:
    """Convert each character by itself, so that part of a run converts as the whole run does."""
    return re.sub(f"[{HAN}]", lambda found: _simplified(found[0]), text)


@lru_cache(maxsize=20_000)
def _simplified(character: str) -> str:
    return str(_converter().convert(character))


@cache
def _converter() -> OpenCC:
    """It reads the forms of Hong Kong and Macao as well as the standard traditional ones."""
    return OpenCC("hk2s")


def romanised(text: str) -> str:
    """Replace other scripts by Latin letters: Chinese by its Mandarin syllables, with spaces."""

    def in_latin(run: re.Match[str]) -> str:
        parts = re.findall(f"[{UNSPACED}]|[^{UNSPACED}]+", letters_of(run[0]))
        return f" {' '.join(re.sub('[^a-z0-9]', '', anyascii(part).lower()) for part in parts)} "

    return RUN.sub(in_latin, text)


def is_right_to_left(run: str) -> bool:
    return unicodedata.bidirectional(run[0]) in ("R", "AL")


def language_tag(run: str, tag: str) -> str:
    """The BCP 47 tag of a run, given its language's: Jawi is `ms-Arab` where Malay is `ms`."""
    language, *subtags = (tag or "und").split("-")
    stated = subtags.pop(0) if subtags and re.fullmatch("[A-Za-z]{4}", subtags[0]) else ""
    name = unicodedata.name(run[0], "").partition(" ")[0]
    script, usual_for = _SCRIPTS.get(name, ("", ()))
    if script == "Hani" and language not in ("ja", "ko") and simplified(run) != run:
        script = "Hant"
    elif stated in ("Hans", "Hant") and script == "Hani":
        script = stated
    elif language in usual_for:
        script = ""
    return "-".join(filter(None, [language, script, *subtags]))
