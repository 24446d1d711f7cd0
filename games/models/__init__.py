from games.models.card_name import RankName, RankNameCitation, SuitName, SuitNameCitation
from games.models.claim import EVIDENCE, Basis, Claim, ClaimCitation
from games.models.example import Example, ExampleCitation
from games.models.game import Game, GameCitation, GameName
from games.models.parameter import Choice, Parameter, Section
from games.models.term import Sense, SenseCitation, Spelling, Term
from games.models.variant import Variant, VariantCitation

__all__ = [
    "EVIDENCE",
    "Basis",
    "Choice",
    "Claim",
    "ClaimCitation",
    "Example",
    "ExampleCitation",
    "Game",
    "GameCitation",
    "GameName",
    "Parameter",
    "RankName",
    "RankNameCitation",
    "Section",
    "Sense",
    "SenseCitation",
    "Spelling",
    "SuitName",
    "SuitNameCitation",
    "Term",
    "Variant",
    "VariantCitation",
]
