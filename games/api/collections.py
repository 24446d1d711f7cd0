"""The viewsets that the router registers, in order."""

from games.api.demonstrations import Demonstrations
from games.api.history import Events, Links
from games.api.rules import Claims, Examples, Games, Parameters
from games.api.terms import Senses, Terms
from games.api.variants import Variants
from games.api.witnessed import WitnessedGames
from games.api.words import Packs, RankNames, SuitNames

COLLECTIONS = (
    *(Games, Variants, Parameters, Claims, Examples),
    *(Terms, Senses, SuitNames, RankNames, Packs, Events, Links, Demonstrations, WitnessedGames),
)
