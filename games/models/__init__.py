from games.models.card_name import RankName, RankNameCitation, SuitName, SuitNameCitation
from games.models.claim import EVIDENCE, REASONED, Basis, Claim, ClaimCitation
from games.models.convention import Convention, ConventionalAnswer
from games.models.demonstration import Demonstration, DemonstrationCitation, Remark
from games.models.example import Example, ExampleCitation
from games.models.experiment import Chunk, Experiment, ExperimentKind, Progress
from games.models.game import Game, GameCitation, GameName
from games.models.history import Event, EventCitation, Link, LinkCitation, Stop
from games.models.pack import Pack, PackCard, PackCitation
from games.models.parameter import Choice, Kind, Parameter, Section
from games.models.term import Sense, SenseCitation, Spelling, Term
from games.models.trait import Trait
from games.models.variant import Variant, VariantCitation
from games.models.witnessed_game import WitnessedGame

__all__ = [
    "EVIDENCE",
    "REASONED",
    "Basis",
    "Choice",
    "Chunk",
    "Claim",
    "ClaimCitation",
    "Convention",
    "ConventionalAnswer",
    "Demonstration",
    "DemonstrationCitation",
    "Event",
    "EventCitation",
    "Example",
    "ExampleCitation",
    "Experiment",
    "ExperimentKind",
    "Game",
    "GameCitation",
    "GameName",
    "Kind",
    "Link",
    "LinkCitation",
    "Pack",
    "PackCard",
    "PackCitation",
    "Parameter",
    "Progress",
    "RankName",
    "RankNameCitation",
    "Remark",
    "Section",
    "Sense",
    "SenseCitation",
    "Spelling",
    "Stop",
    "SuitName",
    "SuitNameCitation",
    "Term",
    "Trait",
    "Variant",
    "VariantCitation",
    "WitnessedGame",
]
