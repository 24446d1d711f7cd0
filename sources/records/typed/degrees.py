"""Latitudes and longitudes as atlases and gazetteers print them."""

import re

from django.core.exceptions import ValidationError

MAX_LENGTH = 40
#: The letters of each axis's positive and negative hemispheres.
HEMISPHERES = {"latitude": "NS", "longitude": "EW"}
HELP = "Write 22.2, 22,2 or 22° 12′ {0}. A minus sign or {1} marks the other hemisphere."
_NUMBER = r"\d+(?:\.\d+)?"
_ANGLE = re.compile(
    rf"(?P<sign>[-+]?) ?(?P<degrees>{_NUMBER}|\.\d+)(?: ?°)?"
    rf"(?:(?:(?<=°) ?|[ :])(?P<minutes>{_NUMBER})(?: ?')?"
    rf"(?:(?:(?<=') ?|[ :])(?P<seconds>{_NUMBER})(?: ?(?:\"|''))?)?)?",
    re.ASCII,
)
_SIGNS = str.maketrans("º˚′’‘´″”“−–,", "°°''''\"\"\"--.")


def read_degrees(typed: str, axis: str) -> float:
    """Decimal degrees, negative to the south and west. Raises `ValidationError`."""
    if len(typed) > MAX_LENGTH:
        raise ValidationError(f"A {axis} has at most {MAX_LENGTH} characters.")
    text = " ".join(typed.upper().translate(_SIGNS).split())
    letters = HEMISPHERES[axis]
    hemisphere = next((end for end in (text[:1], text[-1:]) if end and end in letters), "")
    found = _ANGLE.fullmatch(text.replace(hemisphere, "", 1).strip())
    numbers = [n for n in found.group("degrees", "minutes", "seconds") if n] if found else []
    if not found or any("." in number for number in numbers[:-1]):
        raise ValidationError(f"“{typed}” is not a {axis}. {HELP.format(*letters)}")
    if found["sign"] and hemisphere:
        raise ValidationError(f"“{typed}” has both a sign and a hemisphere. Give one of them.")
    if any(float(number) >= 60 for number in numbers[1:]):
        raise ValidationError(f"“{typed}” is not a {axis}: minutes and seconds are under 60.")
    degrees = sum(float(number) / 60.0**place for place, number in enumerate(numbers))
    # Six places are a tenth of a metre.
    degrees = round(degrees, 6) if numbers[1:] else degrees
    return -degrees if found["sign"] == "-" or hemisphere == letters[1] else degrees
