"""Converting a BibTeX field's LaTeX to plain text.

pylatexenc's table of symbols is used, but not its converter, which cuts text at a bare `%`, blanks
`&`, and silently drops the commands that it does not know, some with their arguments.
"""

import re
import unicodedata
from functools import cache
from typing import Any

ACCENTS = dict(
    zip(
        "`'^~=u.\"rHvdckbt",
        "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308"
        "\u030a\u030b\u030c\u0323\u0327\u0328\u0331\u0361",
        strict=True,
    )
)
LIGATURES = {"---": "—", "--": "–", "``": "“", "''": "”", "!`": "¡", "?`": "¿", "~": " "}
#: These change only how their text looks.
STYLES = """bf bfseries em emph ensuremath it itshape mathbf mathit mathrm mbox mkbibbold mkbibemph
    mkbibitalic nocase NoCaseChange protect relax rm sc scshape sl text textbf textit textnormal
    textrm textsc textsf textsl textsubscript textsuperscript texttt textup tt underline - /"""
SYMBOLS = {
    **dict.fromkeys(STYLES.split(), ""),
    **{sign: sign for sign in "&%$#_{}"},
    **dict.fromkeys("\\,; \n\t", " "),
    **{"textbraceleft": "{", "textbraceright": "}", "textbackslash": "\\", "textbar": "|"},
    **{"textasciitilde": "~", "textasciicircum": "^", "textasciigrave": "`", "textunderscore": "_"},
    **{"textless": "<", "textgreater": ">", "textquotesingle": "'", "TeX": "TeX", "LaTeX": "LaTeX"},
}
_TOKEN = re.compile(
    r"""\\url\s*\{(?P<url>[^{}]*)\}
    | \\href\s*\{(?P<link>[^{}]*)\}
    | \\(?:enquote|mkbibquote)\s*(?P<quote>\{)
    | \\(?P<word>[a-zA-Z]+)\s*(?P<opens>\{)?
    | \\(?P<sign>.)
    | ---? | `` | '' | [!?]` | [a-zA-Z0-9][a-zA-Z0-9 ]* | .""",
    re.VERBOSE | re.DOTALL,
)
#: A pair of dollar signs with a price between them is no formula.
_FORMULA = re.compile(r"\\.|\$((?:[^$\\]|\\.)+)\$", re.DOTALL)
_SPECIAL = re.compile(r"[\\{}$~`]|--|''")


def plain_text(source: str) -> tuple[str, list[str]]:
    """The text, and the commands in it that are unknown and so stay as they were typed."""
    if not _SPECIAL.search(source):
        return source, []
    text = _Decoder()
    for token in _TOKEN.finditer(_FORMULA.sub(_without_dollars, source)):
        text.read(token)
    return unicodedata.normalize("NFC", "".join(text.pieces)), text.unknown


def verbatim(source: str) -> str:
    """A URL or identifier, without the escapes that some programs wrongly put into one."""
    inner = re.sub(r"\A\\url\{(.*)\}\Z", r"\1", source.strip())
    inner = re.sub(r"\\textasciitilde ?|\\~(?=\{\})", "~", inner).replace(r"\textunderscore", "_")
    return re.sub(r"\\([_%&#~$])|[{}]", r"\1", inner)


def _without_dollars(match: re.Match[str]) -> str:
    is_formula = match[1] and re.search(r"[\\^_]|\A[a-zA-Z<>=+]\S*\Z", match[1])
    return f"{{{match[1]}}}" if is_formula else match[0]


class _Decoder:
    def __init__(self) -> None:
        self.pieces: list[str] = []
        self.unknown: list[str] = []
        self._accents: list[str] = []
        #: What each open group writes as it closes.
        self._closers: list[str] = []

    def read(self, token: re.Match[str]) -> None:
        if token["url"] is not None:
            self._write(token["url"])
        elif token["link"] is not None:
            self._write(f"{token['link']} ")
        elif token["quote"]:
            self._write("“")
            self._closers.append("”")
        elif name := token["word"] or token["sign"]:
            known = self._command(name, token[0])
            self._closers += ["" if known else "}"] if token["opens"] else []
        elif token[0] == "{":
            self._closers.append("")
        elif token[0] == "}":
            # An accent over nothing, as in \~{}, is the sign itself.
            self.pieces += [name for name in self._accents if not name.isalpha()]
            self._accents.clear()
            self.pieces.append(self._closers.pop() if self._closers else "")
        elif not (self._accents and token[0].isspace()):
            self._write(LIGATURES.get(token[0], token[0]))

    def _command(self, name: str, raw: str) -> bool:
        if name in ACCENTS:
            self._accents.append(name)
        elif self._accents and name in ("i", "j"):
            self._write(name)
        elif (symbol := _symbol(name)) is not None:
            self._write(symbol)
        else:
            self._write(raw)
            self.unknown.append(f"\\{name}")
            return False
        return True

    def _write(self, text: str) -> None:
        if text:
            marks = "".join(ACCENTS[name] for name in reversed(self._accents))
            self._accents.clear()
            self.pieces.append(text[0] + marks + text[1:])


def _symbol(name: str) -> str | None:
    if name in SYMBOLS:
        return SYMBOLS[name]
    symbol = getattr(_latex_context().get_macro_spec(name), "simplify_repl", None)
    return symbol if isinstance(symbol, str) and symbol and "%" not in symbol else None


@cache
def _latex_context() -> Any:
    from pylatexenc.latex2text import get_default_latex_context_db

    return get_default_latex_context_db()
