"""Repairs to what real BibTeX files hold and the parser would reject. Line numbers are kept."""

import re

from sources.bibliography.readers.problems import Problem

_ENTRY = re.compile(r"^(?=[ \t]*@\w+[ \t]*[{(])", re.MULTILINE)
_KEYLESS = re.compile(r"\A([ \t]*@(?!string)\w+[ \t]*[{(])(?=\s*[\w-]+\s*=)", re.IGNORECASE)
_COMMENT = re.compile(r"^[ \t]*%.*", re.MULTILINE)
_FIELD_ON_A_LINE = re.compile(r"^([ \t]*[\w-]+[ \t]*=[ \t]*\{)(.*)(\},?)$", re.MULTILINE)
_BRACE = re.compile(r"\\.|[{}]")
_AS_TEXT = {"{": r"\textbraceleft{}", "}": r"\textbraceright{}"}


def repaired(text: str, problems: list[Problem]) -> str:
    pieces, line = [], 1
    for piece in _ENTRY.split(text):
        piece = _KEYLESS.sub(r"\1,", _uncommented(piece, line, problems))
        if _depth(piece) and not _depth(again := _FIELD_ON_A_LINE.sub(_balanced, piece)):
            problems.append(Problem.notice(line, "A brace that has no partner is kept as text."))
            piece = again
        pieces.append(piece)
        line += piece.count("\n")
    return "".join(pieces)


def _depth(text: str) -> int:
    marks = _BRACE.findall(text)
    return marks.count("{") - marks.count("}")


def _balanced(field: re.Match[str]) -> str:
    """Escape a field's unmatched braces, which databases copy from their records unchecked."""
    value = list(field[2])
    unmatched: list[int] = []
    for mark in _BRACE.finditer(field[2]):
        if mark[0] == "}" and unmatched and value[unmatched[-1]] == "{":
            unmatched.pop()
        elif mark[0] in _AS_TEXT:
            unmatched.append(mark.start())
    for place in unmatched:
        value[place] = _AS_TEXT[value[place]]
    return field[1] + "".join(value) + field[3]


def _uncommented(text: str, line: int, problems: list[Problem]) -> str:
    """Remove the lines that begin with %, unless they lie within the braces of a value."""
    pieces, done, counted, depth = [], 0, 0, 0
    for comment in _COMMENT.finditer(text):
        depth += _depth(before := text[done : comment.start()])
        line, counted = line + text.count("\n", counted, comment.start()), comment.start()
        pieces.append(before)
        done = comment.start() if depth > 1 else comment.end()
        if depth <= 1 and re.match(r"[\s%]*(@\w+\s*[{(]|[\w-]+\s*=)", comment[0]):
            problems.append(Problem.notice(line, "What is commented out with % is left out."))
    return "".join([*pieces, text[done:]])
