"""What the phases' narration has in common: the players' own words, and a sentence's blanks."""

from games.engine.core.assembly import Assembly
from games.engine.core.card_words import card_words
from games.engine.core.events import Event
from games.engine.core.notation import counted, the_seats

#: What `local-names` can name.
THINGS = {
    "declarer": "the declarer",
    "first-trump": "the highest trump",
    "second-trump": "the second trump",
    "third-trump": "the third trump",
    "chief-trump": "one of the chief trumps",
    "trump-lead": "the lead of a trump",
    "face-down": "playing a card face down",
    "asking": "asking to be left a trick",
    "stop": "stopping with enough tricks",
    "all-tricks": "winning every trick",
    "all-missed": "playing on for every trick, and losing one",
    "drawn": "a deal that nobody wins",
    "beaten": "a deal that an opponent of the declarer wins",
}


def also_called(thing: str, rules: Assembly) -> str:
    """The players' word in brackets, to follow the general one."""
    word = rules.word_for(thing, "")
    return f" ({word})" if word else ""


def subject(seats: list[int], verb: str) -> str:
    return f"{the_seats(seats).capitalize()} {verb}{'s' if len(seats) == 1 else ''}"


class _Blanks(dict[str, str]):
    def __init__(self, event: Event, rules: Assembly) -> None:
        super().__init__(seat=f"Seat {event.seat}", seat_=f"seat {event.seat}")
        self.event = event
        self.rules = rules

    def __missing__(self, name: str) -> str:
        if name != "cards":
            return also_called(name.replace("_", "-"), self.rules)
        if self.event.cards:
            return card_words(self.rules).the_cards(self.event.cards)
        number = self.event.numbers[0]
        return "a card" if number == 1 else counted(number, "card")


def filled(sentence: str, event: Event, rules: Assembly) -> str:
    """It may have `{seat}`, `{seat_}` in small letters, `{cards}`, a thing, and `{0}`, a number."""
    first = str(event.numbers[0]) if event.numbers else ""
    return sentence.replace("{0}", first).format_map(_Blanks(event, rules))
