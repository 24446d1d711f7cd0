"""Choosing the control for a parameter, and the words for its options."""

from collections.abc import Mapping
from typing import Any

from games.desk.forms.controls import lists, single
from games.desk.forms.controls.base import Control
from games.desk.forms.controls.compound import ByPlayersControl, RowControl
from games.desk.wording import column_label, column_options
from games.engine.core.card_words import CARD_WORDS
from games.engine.core.cards import PACK_SIZE, RANKS
from games.engine.core.notation import CARDS_BY_CODE
from games.engine.core.questions import values
from games.engine.core.questions.common import FULL_FRENCH_PACK
from games.engine.core.questions.question import (
    MOST_PLAYERS_TOLD_APART,
    Question,
    depends_on_players,
)
from games.engine.core.questions.survey import span_of
from games.engine.registry import questions_named
from games.models import Kind, Parameter
from games.models.parameter import WITH_COLUMNS
from games.rules.rulebook import DraftRulebook
from games.rules.wording import value_words
from sources.records.documents import strings_in
from sources.records.record import Status

CONTROLS: dict[str, type[Control]] = {
    Kind.STATEMENT: Control,
    values.BOOLEAN: single.BooleanControl,
    values.INTEGER: single.IntegerControl,
    values.RANGE: single.RangeControl,
    values.NUMBERS: single.NumbersControl,
    values.PACKETS: single.PacketsControl,
    values.NAME: single.NameControl,
    values.TEXT: single.TextControl,
    values.PACK: single.ChoiceControl,
    values.CHOICE: single.ChoiceControl,
    values.CHOICE_SET: lists.SetControl,
    values.CHOICE_ORDER: lists.OrderControl,
    values.RANKING: lists.RankingControl,
    values.RANK_SET: lists.RankSetControl,
    values.RANK_ORDER: lists.RankOrderControl,
    values.RANK_POINTS: lists.RankPointsControl,
    values.CARD_SET: lists.CardSetControl,
    values.CARD_ORDER: lists.CardOrderControl,
    values.CARD_POINTS: lists.CardPointsControl,
}
_OF_RANKS = (values.RANK_SET, values.RANK_ORDER, values.RANK_POINTS)
_OF_CARDS = (values.CARD_SET, values.CARD_ORDER, values.CARD_POINTS)


class ControlFactory:
    """Makes controls for one variant, which name the cards as its pack does."""

    def __init__(self, rulebook: DraftRulebook) -> None:
        self._rulebook = rulebook
        answers: dict[str, Any] = rulebook.values()
        self._pack = answers.get("pack-cards", FULL_FRENCH_PACK)
        self._words = CARD_WORDS[self._pack["faces"]]
        fewest, _ = span_of(answers.get("players", 2), MOST_PLAYERS_TOLD_APART)
        self._fewest = min(fewest, MOST_PLAYERS_TOLD_APART)

    def for_parameter(self, parameter: Parameter, present: Any) -> Control:
        engine = self._rulebook.engine
        own = engine.question(parameter.slug) if engine else None
        questions = [*filter(None, [own]), *questions_named(parameter.slug)]
        if parameter.kind in WITH_COLUMNS:
            # A row that was entered for another family keeps that family's columns.
            fitting = (q for q in questions if q.columns and (present is None or q.plays(present)))
            question = next(fitting, None)
            return self._for_column(question, present) if question else Control({}, None, None)
        options = self._options(parameter.kind, present) or self._listed(parameter)

        def make(value: object, label: str) -> Control:
            return CONTROLS[parameter.kind](options, own, value, label)

        by_players = own.by_players if own else any(each.by_players for each in questions)
        if by_players or depends_on_players(present):
            return ByPlayersControl(present, self._fewest, make)
        return make(present, "")

    def _for_column(self, column: Question, present: Any) -> Control:
        if column.columns:
            return RowControl(column, present, self._for_column)
        options = self._options(column.kind, present) or column_options(column)
        control = CONTROLS[column.kind]
        if column.kind == values.BOOLEAN:
            control = single.CheckboxControl

        def make(value: object, label: str) -> Control:
            return control(options, column, value, label or column_label(column))

        if column.by_players:
            return ByPlayersControl(present, self._fewest, make)
        return make(present, "")

    def _listed(self, parameter: Parameter) -> dict[str, str]:
        if parameter.kind == Kind.BOOLEAN:
            return {"yes": value_words(parameter, True), "no": value_words(parameter, False)}
        return parameter.offered_choices

    def _options(self, kind: str, present: object) -> Mapping[str, str]:
        """The options that a kind has of itself. Those in the present value are always there."""
        if kind in _OF_RANKS:
            return {rank: self._with_code(self._words.ranks[rank], rank) for rank in RANKS}
        if kind in _OF_CARDS:
            named, last = set(strings_in(present)), PACK_SIZE + self._pack["extra"]
            return {
                code: self._with_code(self._words.card(card), code)
                for code, card in CARDS_BY_CODE.items()
                if card < last or code in named
            }
        return self._packs(present) if kind == values.PACK else {}

    def _with_code(self, name: str, code: str) -> str:
        """Answers are shown by their codes or French names, which other packs' names may hide."""
        return name if self._pack["faces"] == "french" else f"{name} ({code})"

    def _packs(self, present: object) -> dict[str, str]:
        """A draft pack is offered only to a variant that will bring it along when published."""
        is_public = self._rulebook.variant.ever_published
        packs = {
            pack.slug: pack.name
            for pack in self._rulebook.visible_packs().order_by("name")
            if pack.slug == present
            or (pack.composition and not (is_public and pack.status == Status.DRAFT))
        }
        return {present: present, **packs} if isinstance(present, str) else packs
