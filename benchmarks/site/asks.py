"""The requests of one round, to Vaza and to Datasette."""

import json
import re
from itertools import count
from urllib.parse import urlencode

from benchmarks.site.sample import Round
from benchmarks.site.servers import Ask, Server

CLAIMS = "a variant's claims, API"
VARIANT = "variant page"
SEARCH_PAGE = "search page"
SEARCH_API = "search, API"
HITS_ON_A_PAGE, HITS_IN_THE_API = 25, 50
PAGE_SIZE = 50


def of_vaza(at: Round, server: Server) -> dict[str, Ask]:
    variant, other = at.variant, at.other
    # So far along the list, in either archive.
    page = 1 + int(at.number * 0.618 % 1 * (at.claims_in_all // PAGE_SIZE))
    variants_page = 1 + at.number % (at.variants_in_all // PAGE_SIZE)
    return {
        VARIANT: Ask(
            f"/variants/{variant.slug}/",
            lambda html: all(f'id="{slug}"' in html for slug in variant.claims),
        ),
        CLAIMS: Ask(
            f"/api/v1/claims/?variant={variant.slug}&page_size=500",
            lambda text: _are_cited_claims(text, variant.claims),
        ),
        SEARCH_PAGE: Ask(f"/search/?q={at.word}", lambda html: f">{at.matches} record" in html),
        SEARCH_API: Ask(f"/api/v1/search/?q={at.word}", lambda text: _is_page_of(text, at.matches)),
        "faceted list": Ask(
            f"/variants/?page={variants_page}",
            lambda html: f">{at.variants_in_all} variants<" in html,
        ),
        "faceted list, filtered": Ask(
            f"/variants/?game={variant.game}",
            lambda html: f">{at.variants_of_game} variant" in html,
        ),
        "compare": Ask(
            f"/compare/?variant={variant.slug}&variant={other.slug}",
            lambda html: all(
                any(f"/claims/{slug}/" in html for slug in each.claims) for each in (variant, other)
            ),
        ),
        "map": Ask("/map/", lambda html: 'href="/regions/' in html and "<circle" in html),
        "list of all claims, API": Ask(
            f"/api/v1/claims/?page={page}", lambda text: _is_page_of(text, at.claims_in_all)
        ),
        "a move": _move(at, server),
    }


def of_datasette(at: Round) -> dict[str, Ask]:
    """Its ordinary table views. A search has as many rows to a page as Vaza gives.

    It is lean: it is told not to work out facets to suggest, which Vaza's replies do not have.
    """
    lean = {"_nosuggest": 1}
    claims = "/vaza/games_claim{}?" + urlencode(lean | {"variant_id": at.variant.id, "_size": 500})
    search = "/vaza/archive_searchentry{}?_size={}&" + urlencode(
        {
            "_search": f"{at.word}*",
            "_searchmode": "raw",
            "_fts_table": "archive_search_words",
            "_fts_pk": "id",
            **lean,
        }
    )

    def has_the_claims(text: str) -> bool:
        reply = json.loads(text)
        slugs = [row[reply["columns"].index("slug")] for row in reply["rows"]]
        return sorted(slugs) == sorted(at.variant.claims)

    def has_the_hits(text: str) -> bool:
        reply = json.loads(text)
        found = reply["filtered_table_rows_count"], len(reply["rows"])
        return found == (at.matches, min(at.matches, HITS_IN_THE_API))

    return {
        VARIANT: Ask(
            claims.format(""), lambda html: all(f">{slug}<" in html for slug in at.variant.claims)
        ),
        CLAIMS: Ask(claims.format(".json"), has_the_claims),
        SEARCH_PAGE: Ask(
            search.format("", HITS_ON_A_PAGE), lambda html: f"{at.matches:,} row" in html
        ),
        SEARCH_API: Ask(search.format(".json", HITS_IN_THE_API), has_the_hits),
    }


def _are_cited_claims(text: str, slugs: list[str]) -> bool:
    claims = json.loads(text)["results"]
    is_cited = all(claim["citations"] for claim in claims if claim["basis"] == "attested")
    return is_cited and sorted(claim["slug"] for claim in claims) == sorted(slugs)


def _is_page_of(text: str, total: int) -> bool:
    reply = json.loads(text)
    return (reply["count"], len(reply["results"])) == (total, min(total, PAGE_SIZE))


def _move(at: Round, server: Server) -> Ask:
    """The visitor's first, at the table. Random bots reply, as a search would hide all else."""
    address = f"/variants/{at.variant.slug}/play/"
    for seed in count(at.number):
        dealing = json.dumps({"seed": seed, "bots": "random"})
        text, _ = server.answer(
            Ask(f"/api/v1{address}", body=dealing, body_type="application/json")
        )
        if (dealt := json.loads(text))["legal"]:
            break

    def has_moved(html: str) -> bool:
        shown = re.search(r">Move (\d+)", html)
        return shown is not None and int(shown[1]) > len(dealt["record"]["moves"])

    form = {"record": json.dumps(dealt["record"]), "move": dealt["legal"][0], "bots": "random"}
    return Ask(address, has_moved, urlencode(form))
