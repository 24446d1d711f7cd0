"""What people type, and the page that should come first. The answers are model-labelled."""

import pytest

pytestmark = [pytest.mark.django_db, pytest.mark.whole_corpus]

#: An address, or a kind and a title. A bar separates answers that are equally right.
FIRST_RESULTS = {
    # Learning a game
    "how to play manilha": "/games/manilha/",
    "conquim rules": "/games/conquim/",
    "rules of whist": "/games/whist/",
    "How do you play Euchre?": "/games/euchre/",
    "how is bisca played": "/games/bisca/",
    "hearts card game": "/games/hearts/",
    "what are the rules for spoil five": "/games/spoil-five/",
    "learn ecarte": "/games/ecarte/",
    "how to play vingt-et-un": "/games/vingt-et-un/",
    "cho it rules": "/games/cho-it/",
    # A game by any of its names, ahead of a term that is spelt alike
    "manilha": "/games/manilha/",
    "ombre": "/games/hombre/",
    "baccarat": "/games/baccara/",
    "catch the ten": "/games/scotch-whist/",
    "pakau": "/games/daun-tiga-lei/",
    "chabut": "/games/main-chabut/",
    "sakopong": "/games/main-sakopong/",
    "nap": "/games/napoleon/",
    "sixty six": "/games/sixty-six/",
    # A variant, by its place or its author
    "manilha macau": "/variants/manilha-macao/",
    "manilha in macao": "/variants/manilha-macao/",
    "how to play bisca in Portugal": "/variants/bisca-portugal/",
    "macau solo": "/variants/solo-macao/",
    "manila mallaca": "/variants/manila-malacca/",
    "daun tiga singapore": "/variants/daun-tiga-singapore/",
    "gile venice": "/variants/gile-venice/",
    "cotton whist": "/variants/whist-cotton/",
    "foster's euchre": "/variants/euchre-foster/",
    "seven up": "/variants/all-fours-foster/",
    "chabut 31": "/variants/chabut-31/",
    "ecarte france": "/variants/ecarte-foster/",
    # Places, people and works
    "macau": "/regions/macao/",
    "lisboa": "/regions/lisbon/",
    "near east": "/regions/middle-east/",
    "winstedt": "/people/r-o-winstedt/",
    "who was Ana Maria Amaro": "/people/ana-maria-amaro/",
    "skeat 1900": "/sources/skeat-1900/",
    # Words
    "what does vada mean": "terms: vada",
    "what is a pair royal": "terms: pair royal",
    "meaning of manilha": "terms: manilha",
    "high game": "terms: high game",
    "matador": "terms: Matadors|terms: matadores",
    "signalling spades": "terms: signal for spades",
    "spanish pack": "packs: The Spanish pack of forty|packs: The Spanish pack of forty-eight",
    # Rules
    "signals": "parameters: Signals",
    "how many players in conquim": "claims: Conquim in Macao: Players",
    # Slips of the fingers
    "lekho": "suit-names: lĕkoh",
    "manihla": "/games/manilha/",
    "how to play eucher": "/games/euchre/",
    "casino rules": "/games/cassino/",
}


@pytest.mark.parametrize("query", FIRST_RESULTS)
def test_a_natural_query_finds_the_right_page_first(client, query):
    (first,) = client.get("/api/v1/search/", {"q": query, "page_size": 1}).json()["results"]
    address = first["page"].removeprefix("http://testserver")
    right = FIRST_RESULTS[query]
    found = address if right.startswith("/") else f"{first['kind']}: {first['title']}"
    assert found in right.split("|")
