"""One reading of Hombre."""

from dataclasses import dataclass
from typing import Final

from mypy_extensions import i64

from games.engine.core.cards import pack_without
from games.engine.core.errors import ImpossibleRulesError

PLAYERS: Final = 3
HAND_SIZE: Final = 9
PACKET: Final = 3
STOCK_SIZE: Final = 13
PACK: Final = pack_without("89T")


@dataclass(frozen=True)
class Rules:
    """The fees for being eldest, passing and exchanging are in lesser counters.

    Every other sum is in greater ones. Where there is one kind of chip, the two are the same.
    """

    plain_red_ace: str
    manille: str
    greater_counter: int
    starting_chips: int
    stake: int
    eldest_fee: int
    standing_overcalls: bool
    pass_fee: int
    late_pass_pays: bool
    all_pass: str
    must_take_in: bool
    exchange_fee: int
    matador_forced_by: str
    revoke: str
    renounce_prevented: bool
    vole_declared: str
    four_tricks_win: str
    standing_takes_pot: bool
    standing_premium: int
    matador_count: str
    matador_fee: int
    matadors_paid: str
    vole_payment: str
    vole_failed: str
    codille: bool
    hombre_forfeit: str
    hombre_forfeit_multiple: int
    match_rounds: int

    def __post_init__(self) -> None:
        if self.starting_chips < self.stake:
            raise ImpossibleRulesError(
                f"With starting-chips of {self.starting_chips}, nobody can lay a stake of "
                f"{self.stake}.",
                ["starting-chips", "stake"],
            )

    def in_lesser(self, greater: i64) -> i64:
        return greater * self.greater_counter

    def renounces_stand(self) -> bool:
        return self.revoke == "doubles-pot" and not self.renounce_prevented
