"""Drawing and naming cards.

The tags take the pattern from the context's `faces`, which is a key of `CARD_WORDS`. A page that
sets none has French cards.
"""

from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.utils.html import format_html

from games.engine.core.card_words import CARD_WORDS, USUAL_FACES
from games.engine.core.cards import EXTRA
from games.engine.core.notation import CARDS_BY_CODE
from games.reading.card_faces import classes_of, face_of, sign_of

register = template.Library()


@register.simple_tag(takes_context=True)
def card(context: template.Context, code: object, faces: str = "") -> str:
    """Draw a card, with the context's faces unless others are given.

    The context's `local` may have local words for cards. What is not a card, as in an example that
    must be refused, is shown as text.
    """
    if not isinstance(code, str) or code not in CARDS_BY_CODE:
        return format_html("<code>{}</code>", code)
    faces, local = faces or _faces(context), context.get("local")
    name = CARD_WORDS[faces].card(CARDS_BY_CODE[code])
    return _svg(faces, code, local.said(name) if local else name, bool(local))


@lru_cache(maxsize=1000)
def _svg(faces: str, code: str, name: str, titled: bool) -> str:
    context = {"face": face_of(faces, code), "name": name, "titled": titled}
    return render_to_string("games/parts/card.html", context)


@register.simple_tag(takes_context=True)
def small_card(context: template.Context, code: str) -> str:
    """Draw a card as its index over one sign."""
    faces = _faces(context)
    face = face_of(faces, code)
    return format_html(
        '<svg class="card small-face {}" viewBox="0 0 100 140" role="img" aria-label="{}">'
        '<rect class="face" x="1" y="1" width="98" height="138" rx="10"/>'
        '<text x="50" y="58">{}</text>'
        '<use href="#{}" transform="translate(50 100) scale(.58)"/></svg>',
        face.classes,
        CARD_WORDS[faces].card(CARDS_BY_CODE[code]),
        face.index,
        face.marks[-1].sign if code[0] == EXTRA else sign_of(faces, code[1]),
    )


@register.simple_tag(takes_context=True)
def suit_sign(context: template.Context, suit: str, css_class: str = "sign") -> str:
    """Draw the sign of a suit, given by its letter. The page must name the suit beside it."""
    faces = _faces(context)
    return format_html(
        '<svg class="{} {}" viewBox="-55 -55 110 110" aria-hidden="true"><use href="#{}"/></svg>',
        css_class,
        classes_of(faces, suit),
        sign_of(faces, suit),
    )


@register.filter
def suit_name(suit: str, faces: str = USUAL_FACES) -> str:
    return CARD_WORDS[faces].suits[suit]


@register.simple_tag
def class_names(**flags: object) -> str:
    """Return the name of each true flag after a space, to end a `class` attribute."""
    return "".join(f" {name}" for name, flag in flags.items() if flag)


def _faces(context: template.Context) -> str:
    return str(context.get("faces") or USUAL_FACES)
