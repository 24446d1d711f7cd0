"""Short ways for tests to search."""

import html
import re


def found(client, query, **more):
    response = client.get("/api/v1/search/", {"q": query, "page_size": 500, **more})
    assert response.status_code == 200
    return [(hit["kind"], hit["title"]) for hit in response.json()["results"]]


def titles(client, query):
    return [title for _, title in found(client, query)]


def places(client, query):
    """The title and address of each match in a book or a transcript, on the search page."""
    page = client.get("/search/", {"q": query}).text.partition('class="hits"')[2]
    links = re.findall(r'<a rel="nofollow" href="(/[^"]+)">(.+?)</a>', page)
    return [(html.unescape(title), html.unescape(url)) for url, title in links]


def marked(response):
    return re.findall("<mark[^>]*>(.*?)</mark>", response.text)
