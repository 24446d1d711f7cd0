"""The requests of one round, to Vaza and to Datasette."""

import json
import re
from itertools import count
from urllib.parse import urlencode

from benchmarks.site.sample import Round
from benchmarks.site.servers import Request, Server

CLAIMS = "a variant's claims, API"
VARIANT = "variant page"
SEARCH_PAGE = "search page"
SEARCH_API = "search, API"
HITS_ON_A_PAGE, HITS_IN_THE_API = 25, 50
PAGE_SIZE = 50


def vaza_requests(at: Round, server: Server) -> dict[str, Request]:
    variant, other = at.variant, at.other
    # So far along the list, in either archive.
    page = 1 + int(at.number * 0.618 % 1 * (at.claims_in_all // PAGE_SIZE))
    variants_page = 1 + at.number % (at.variants_in_all // PAGE_SIZE)
    return {
        VARIANT: Request(
            f"/variants/{variant.slug}/",
            lambda html: all(f'id="{slug}"' in html for slug in variant.claims),
        ),
        CLAIMS: Request(
            f"/api/v1/claims/?variant={variant.slug}&page_size=500",
            lambda text: _are_cited_claims(text, variant.claims),
        ),
        SEARCH_PAGE: Request(f"/search/?q={at.word}", lambda html: f">{at.matches} record" in html),
        SEARCH_API: Request(
            f"/api/v1/search/?q={at.word}", lambda text: _is_page_of(text, at.matches)
        ),
        "faceted list": Request(
            f"/variants/?page={variants_page}",
            lambda html: f">{at.variants_in_all} variants<" in html,
        ),
        "faceted list, filtered": Request(
            f"/variants/?game={variant.game}",
            lambda html: f">{at.variants_of_game} variant" in html,
        ),
        "compare": Request(
            f"/compare/?variant={variant.slug}&variant={other.slug}",
            lambda html: all(
                any(f"/claims/{slug}/" in html for slug in each.claims) for each in (variant, other)
            ),
        ),
        "map": Request("/map/", lambda html: 'href="/regions/' in html and "<circle" in html),
        "list of all claims, API": Request(
            f"/api/v1/claims/?page={page}", lambda text: _is_page_of(text, at.claims_in_all)
        ),
        "a move": _move(at, server),
    }


def datasette_requests(at: Round) -> dict[str, Request]:
    """Its ordinary table views. A search has as many rows to a page as Vaza gives.

    It is lean: it is told not to work out facets to suggest, which Vaza's responses do not have.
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
        response = json.loads(text)
        slugs = [row[response["columns"].index("slug")] for row in response["rows"]]
        return sorted(slugs) == sorted(at.variant.claims)

    def has_the_hits(text: str) -> bool:
        response = json.loads(text)
        found = response["filtered_table_rows_count"], len(response["rows"])
        return found == (at.matches, min(at.matches, HITS_IN_THE_API))

    return {
        VARIANT: Request(
            claims.format(""), lambda html: all(f">{slug}<" in html for slug in at.variant.claims)
        ),
        CLAIMS: Request(claims.format(".json"), has_the_claims),
        SEARCH_PAGE: Request(
            search.format("", HITS_ON_A_PAGE), lambda html: f"{at.matches:,} row" in html
        ),
        SEARCH_API: Request(search.format(".json", HITS_IN_THE_API), has_the_hits),
    }


def _are_cited_claims(text: str, slugs: list[str]) -> bool:
    claims = json.loads(text)["results"]
    is_cited = all(claim["citations"] for claim in claims if claim["basis"] == "attested")
    return is_cited and sorted(claim["slug"] for claim in claims) == sorted(slugs)


def _is_page_of(text: str, total: int) -> bool:
    response = json.loads(text)
    return (response["count"], len(response["results"])) == (total, min(total, PAGE_SIZE))


def _move(at: Round, server: Server) -> Request:
    """The visitor's first, at the table. Random bots answer, as a search would hide all else."""
    url = f"/variants/{at.variant.slug}/play/"
    for seed in count(at.number):
        dealing = json.dumps({"seed": seed, "bots": "random"})
        text, _ = server.send(
            Request(f"/api/v1{url}", body=dealing, content_type="application/json")
        )
        if (dealt := json.loads(text))["legal"]:
            break

    def has_moved(html: str) -> bool:
        shown = re.search(r">Move (\d+)", html)
        return shown is not None and int(shown[1]) > len(dealt["record"]["moves"])

    form = {"record": json.dumps(dealt["record"]), "move": dealt["legal"][0], "bots": "random"}
    return Request(url, has_moved, urlencode(form))
