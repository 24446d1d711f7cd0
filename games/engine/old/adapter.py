# mypy: ignore-errors
"""The one-game engines behind the face of `Engine`."""

from types import SimpleNamespace

from games.engine.core.engine import Rules
from games.engine.core.spelling import Spelling
from games.engine.old.start import Start


class _Inquiry(Start):
    def check(self, pack, players, hand_size, stock_size, copies=1):
        object.__setattr__(self, "dealt", dict(pack=pack, hand_size=hand_size, copies=copies))


class OldRules:
    def __init__(self, engine, own):
        self.engine, self.own = engine, own
        self.seats, self.usual_players = engine.seats(own), engine.players_by_default(own)
        self.survey = SimpleNamespace(asked=engine.parameters, unanswered=[], idle={})

    def __getattr__(self, name):
        return getattr(self.__dict__["own"], name)

    def causes(self, named):
        return named

    def seated(self, players):
        if players not in self.seats:
            Rules.seated(self, players)
        inquiry, engine = _Inquiry(), self.engine
        engine.begin(self.own, players, 0, inquiry, None)
        match = SimpleNamespace(
            lowest_wins=engine.lowest_wins, dealer_sits_out=engine.dealer_sits_out
        )
        dealing = SimpleNamespace(**inquiry.dealt, hands=players - engine.dealer_sits_out)
        return SimpleNamespace(own=self.own, players=players, match=match, dealing=dealing)


class OldEngine:
    def __init__(self, own):
        self.own, self.name, self.title, self.move_forms = own, own.name, own.title, own.move_forms
        self.questions = {each.name: each for each in own.parameters}
        self.family = SimpleNamespace(name=own.name, title=own.title, questions=own.parameters)
        self.family.placed = self._placed
        self.spelling = Spelling(own.title, own.move_forms)
        self.question, self.plays, self.read_values = own.declared, own.plays, own.read_values

    def _placed(self, start, assembly):
        if "turned-card" not in self.questions:
            Start(turned=start.turned).check_nothing_is_turned()
        custom = self.questions["turned-card"].fixed or assembly.own.turned_card
        hands = ((start.turned,), *[None] * (assembly.players - 1))
        return Start(hands) if custom == "dealer-keeps" else Start(stock=(start.turned,))

    def overridden(self, values, changes):
        return {**values, **changes}

    def by_rule(self, values):
        return dict(values)

    def survey(self, given):
        unanswered = [name for name in self.questions if name not in given]
        return SimpleNamespace(asked=self.own.parameters, unanswered=unanswered, idle={})

    def rules(self, given):
        return OldRules(self.own, self.own.rules(given))

    def begin(self, assembly, seed, start, log):
        start = Start(**vars(start)) if start else Start()
        return self.own.begin(assembly.own, assembly.players, seed, start, log)

    def read_move(self, text, assembly=None):
        return self.own.read_move(text)

    def move_text(self, move, assembly=None):
        return self.own.move_text(move)

    def narrate(self, event, assembly):
        return self.own.narrate(event, assembly.own)

    def values_hands(self, rules):
        return self.own.values_hands

    def evaluate(self, rules, codes):
        return self.own.evaluate(rules.own, codes)
