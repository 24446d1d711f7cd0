"""What a conversion is asked for, and what it gives."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Tiers:
    """The ELAN tiers to read. If a side has none, they are told by their names."""

    original: tuple[str, ...] = ()
    translation: tuple[str, ...] = ()

    @classmethod
    def named(cls, original: str, translation: str) -> "Tiers":
        sides = (map(str.strip, names.split(",")) for names in (original, translation))
        return cls(*(tuple(filter(None, names)) for names in sides))


@dataclass(frozen=True)
class Converted:
    """Text that `read_cues` reads. The `notices` are for the uploader alone."""

    text: str
    translation: str = ""
    notices: tuple[str, ...] = ()
