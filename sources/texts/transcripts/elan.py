"""ELAN (.eaf): the tiers of speech and of translation, with each tier's participant."""

import re
from collections.abc import Iterable
from pathlib import Path

from lxml import etree
from pympi.Elan import Eaf

from sources.media.cues import Cue, as_text
from sources.media.times import MAX_MILLISECONDS, Span
from sources.texts.formats.layout import FormatError
from sources.texts.formats.xml import parse_xml
from sources.texts.transcripts.converted import Converted, Tiers

_ROOT = re.compile(r"(?>\s+|<\?.*?>|<!--.*?-->)*+<(?:!DOCTYPE\s+)?ANNOTATION_DOCUMENT\b", re.S)
_SCHEMA = "{http://www.w3.org/2001/XMLSchema-instance}noNamespaceSchemaLocation"
#: Words in a tier's name or type, as Toolbox, FLEx, SayMore and people use them.
_SPEECH = re.compile(r"tx|txt|text|orth\w*|speech|utt\w*|transcri\w*")
_TRANSLATION = re.compile(r"fte?|gls|trans|transl\w*|tradu\w*|terjemahan|.*翻[譯译].*")
_OTHER = re.compile(
    r"refs?|id|segnum|nt|not[ae]s?|comments?|coment\w*|gest\w*|gaze|title|words?|morph\w*|gloss\w*"
)
_ADVICE = "Give the file again, and name the tiers under “Read the files another way”."


def is_elan(text: str) -> bool:
    return bool(_ROOT.match(text))


def convert(text: str, named: Tiers, scratch: Path) -> Converted:
    """`scratch` is a folder for the file that pympi reads."""
    root = parse_xml(text.strip().encode(), "utf-8")
    root[:] = [each for each in root if each.tag in ("TIME_ORDER", "TIER", "LINGUISTIC_TYPE")]
    root.set(_SCHEMA, "")
    (path := scratch / "tiers.eaf").write_bytes(etree.tostring(root))
    try:
        return _Document(Eaf(str(path), suppress_version_warning=True)).converted(named)
    except FormatError:
        raise
    except (IndexError, KeyError, RecursionError, ValueError):
        raise FormatError("is damaged: a tier, an annotation or a time is incomplete.") from None


class _Document:
    def __init__(self, eaf: Eaf) -> None:
        self.eaf = eaf
        self.attributes = {x: eaf.get_parameters_for_tier(x) for x in eaf.get_tier_names()}
        # An unaligned time slot lies between the aligned ones on either side of it.
        slots = list(eaf.timeslots.items())
        self.starts, self.ends = _carried(slots), _carried(slots[::-1])
        self.said = {tier: said for tier in self.attributes if (said := self._annotations(tier))}

    def converted(self, named: Tiers) -> Converted:
        translation = self._find(named.translation)
        original = self._find(named.original) or [
            tier for tier in self._speech_tiers() if tier not in translation
        ]
        translation = translation or self._translation_tiers(original)
        if not original:
            raise FormatError(f"has no tier that is clearly speech. {self._choices()}")
        others = [tier for tier in self.said if tier not in (*original, *translation)]
        lists = {"the original": original, "the translation": translation, "left out": others}
        read = "; ".join(f"{role}: {', '.join(tiers)}" for role, tiers in lists.items() if tiers)
        return Converted(
            as_text(self._cues(original)),
            as_text(self._cues(translation, original)),
            (f"Tiers read as {read}. If that is wrong, give the file again and name the tiers.",),
        )

    def _choices(self) -> str:
        return f"Its tiers with words are: {', '.join(self.said) or 'none'}. {_ADVICE}"

    def _find(self, names: Iterable[str]) -> list[str]:
        """“tx” also names “tx@Ana” and “tx@Rui”."""
        found: list[str] = []
        for name in names:
            tiers = [tier for tier in self.said if name in (tier, tier.partition("@")[0])]
            if not tiers:
                raise FormatError(f"has no words on a tier called “{name}”. {self._choices()}")
            found += (tier for tier in tiers if tier not in found)
        return found

    def _is(self, tier: str, kind: re.Pattern[str]) -> bool:
        """Go by the tier's name, and by its type only if the name says nothing."""
        for label in (tier.partition("@")[0], self.attributes[tier]["LINGUISTIC_TYPE_REF"]):
            words = re.findall(r"[^\W\d_]+", label.lower())
            for known in (_OTHER, _TRANSLATION, _SPEECH):
                if any(map(known.fullmatch, words)):
                    return known is kind
        return False

    def _lineage(self, tier: str) -> list[str]:
        """The tier, its parent and so on."""
        parent = self.attributes[tier].get("PARENT_REF")
        return [tier, *(self._lineage(parent) if parent else ())]

    def _speech_tiers(self) -> list[str]:
        """For each top tier: itself, unless it only numbers or times the speech below it."""
        tiers = []
        for top in (tier for tier in self.attributes if len(self._lineage(tier)) == 1):
            family = [tier for tier in self.said if self._lineage(tier)[-1] == top]
            family.sort(key=lambda tier: len(self._lineage(tier)))
            speech = [tier for tier in family if self._is(tier, _SPEECH)]
            if top in family and not (self._is(top, _OTHER) or self._is(top, _TRANSLATION)):
                speech.append(top)
            tiers += speech[:1]
        return tiers

    def _translation_tiers(self, original: list[str]) -> list[str]:
        tops = {self._lineage(tier)[-1] for tier in original}
        tiers = [
            tier
            for tier in self.said
            if self._is(tier, _TRANSLATION)
            and tier not in original
            and (self._lineage(tier)[-1] in tops or len(self._lineage(tier)) == 1)
        ]
        whose = {(self._lineage(tier)[1:] or [""])[-1] + self._participant(tier) for tier in tiers}
        if len(whose) < len(tiers):
            raise FormatError(f"has more than one translation. {self._choices()}")
        return tiers

    def _participant(self, tier: str) -> str:
        names = (self.attributes[x].get("PARTICIPANT", "").strip() for x in self._lineage(tier))
        return next(filter(None, names), "")

    def _speaker(self, tier: str, speech: list[str]) -> str:
        """With no participant, a top tier's name tells several speakers apart."""
        lineage = self._lineage(tier)
        is_told_apart = len(speech) > 1 and (tier in speech or len(lineage) > 1)
        return self._participant(tier) or (lineage[-1].split("@")[-1] if is_told_apart else "")

    def _annotations(self, tier: str) -> dict[Span, str]:
        """The parts of a subdivided annotation share its span, and are joined."""
        aligned, references = self.eaf.tiers[tier][:2]
        values = {key: each[2] for key, each in aligned.items()}
        values |= {key: each[1] for key, each in references.items()}
        said: dict[Span, list[str]] = {}
        for key, value in values.items():
            if value.strip():
                said.setdefault(self._span(key), []).append(value.strip())
        return {span: " ".join(parts) for span, parts in said.items()}

    def _span(self, key: str) -> Span:
        """pympi's own look-up fails below a tier that has both a parent and times."""
        aligned, references = self.eaf.tiers[self.eaf.annotations[key]][:2]
        if key in references:
            return self._span(references[key][0])
        start = self.starts[aligned[key][0]] or 0
        end = self.ends[aligned[key][1]] or start
        if not 0 <= start <= end <= MAX_MILLISECONDS:
            raise FormatError(f"has impossible times for “{aligned[key][2][:60]}”.")
        return Span(start / 1000, end / 1000)

    def _cues(self, tiers: list[str], speech: list[str] | None = None) -> list[Cue]:
        cues = [
            (span, Cue.spoken(self._speaker(tier, speech or tiers), words, span))
            for tier in tiers
            for span, words in self.said[tier].items()
        ]
        return [cue for _, cue in sorted(cues, key=lambda each: each[0].start)]


def _carried(slots: list[tuple[str, int | None]]) -> dict[str, int | None]:
    """Each slot's time, or else that of the nearest before it."""
    times, last = {}, None
    for key, time in slots:
        times[key] = last = last if time is None else time
    return times
