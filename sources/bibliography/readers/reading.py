"""What the reference parsers return, and the bookkeeping that keeps them from losing a field."""

import re
from dataclasses import dataclass, field
from functools import partial

from sources.bibliography.csl import Item
from sources.bibliography.private_data import is_personal_field, variables_without_paths
from sources.bibliography.readers.problems import Problem

_ISSN = re.compile(r"\b\d{4}-?\d{3}[\dXx]\b(?!-)")


@dataclass
class Reference:
    """One record of a file as a CSL-JSON item, with the line on which it begins."""

    line: int
    item: Item = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)

    def notice(self, message: str, line: int = 0) -> None:
        self.problems.append(Problem.notice(line or self.line, message))

    def refuse(self, message: str, line: int = 0) -> None:
        self.problems.append(Problem.error(line or self.line, message))

    def leave_out_path(self, name: str, line: int = 0) -> None:
        self.notice(f"{name} names a file or a library of someone’s own, which is left out.", line)

    def leave_out_personal(self, name: str, line: int = 0) -> None:
        self.notice(f"{name} is a reference manager’s private field, and is left out.", line)

    def set_aside(self, name: str, value: object) -> None:
        """Keep a value under `custom`, which is where CSL puts what it has no variable for."""
        custom = self.item.setdefault("custom", {})
        custom[name] = value if name not in custom else [custom[name], value]


@dataclass
class References:
    """The references in a file. `problems` are those that belong to no one reference."""

    format: str
    references: list[Reference] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)


class Fields:
    """The named values of one record. Each is taken once; `finish` accounts for the rest."""

    def __init__(self, reference: Reference) -> None:
        self.reference = reference
        self._remaining: dict[str, list[tuple[str, int]]] = {}

    def __contains__(self, name: str) -> bool:
        return bool(self._remaining.get(name))

    def add(self, name: str, value: str, line: int) -> None:
        if value and is_personal_field(name):
            self.reference.leave_out_personal(name, line)
        elif value := self.without_paths(name, value, line):
            self._remaining.setdefault(name, []).append((value, line))

    def without_paths(self, name: str, value: str, line: int) -> str:
        report = partial(self.reference.leave_out_path, line=line)
        return str(variables_without_paths({name: value}, report).get(name, ""))

    def peek(self, name: str) -> str:
        return self._remaining[name][0][0] if name in self else ""

    def take(self, *names: str) -> str:
        """Remove and return the first value of the first name that has one, with its duplicates."""
        found = next(filter(None, map(self.peek, names)), "")
        for name in filter(self.__contains__, names):
            self._remaining[name] = [each for each in self._remaining[name] if each[0] != found]
        return found

    def take_all(self, *names: str) -> list[str]:
        """Remove and return every value of these names, in the order of the file."""
        found = [each for name in names for each in self._remaining.pop(name, ())]
        return [value for value, _ in sorted(found, key=lambda each: each[1])]

    def put(self, variable: str, value: object) -> None:
        if value:
            self.reference.item[variable] = value

    def finish(self) -> Reference:
        """Set aside the values that were not taken, with a notice for each."""
        for name, values in self._remaining.items():
            if values:
                self.reference.set_aside(name, "\n".join(value for value, _ in values))
                self.reference.notice(
                    f"{name} has no field of its own here, and is kept among the other variables.",
                    values[0][1],
                )
        return self.reference


def is_issn(text: str) -> bool:
    return bool(_ISSN.match(text))


def one_line(text: str) -> str:
    return " ".join(text.split())
