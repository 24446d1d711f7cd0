"""The archive and its releases as schema.org datasets."""

from typing import Any
from urllib.parse import urljoin

from django.urls import reverse

from archive.models.releases import Release
from archive.publishing.cldf.edition import ABOUT, Edition
from archive.publishing.releases.lifecycle import edition_of

Node = dict[str, Any]


def archive_node(site: str) -> Node:
    """The archive's node. Search engines want a dataset described in full wherever it is named."""
    url = urljoin(site, reverse("data"))
    return _dataset(Edition(), url) | {"license": f"{url}#licence"}


def describe_dataset(releases: list[Release], site: str, current: Edition) -> Node:
    return _dataset(current, urljoin(site, reverse("data"))) | {
        "keywords": ["card games", "ethnography", "history of games", "CLDF"],
        "distribution": _download(site, reverse("data-cldf")),
        "workExample": [_release(each, site, is_offered=True) for each in releases],
    }


def describe_release(release: Release, site: str, is_offered: bool) -> Node:
    return _release(release, site, is_offered) | {"exampleOfWork": archive_node(site)}


def _release(release: Release, site: str, is_offered: bool) -> Node:
    edition = edition_of(release, site)
    file = _download(site, reverse("release-cldf", args=[release.number]))
    file |= {"sha256": release.checksum, "contentSize": f"{release.size} B"}
    return _dataset(edition, edition.address) | {
        "name": f"{edition.title}, {edition.version}",
        "version": release.number,
        "identifier": edition.doi_address,
        "datePublished": str(edition.day),
        "creativeWorkStatus": "pulled" if release.pulled_at else None,
        "distribution": file if is_offered else None,
    }


def _dataset(edition: Edition, url: str) -> Node:
    return {
        "@type": "Dataset",
        "@id": f"{url}#dataset",
        "url": url,
        "name": edition.title,
        "description": ABOUT,
        "creator": list(map(_creator, edition.creators)),
        "license": edition.licence or f"{url}#licence",
        "isAccessibleForFree": True,
    }


def _creator(name: dict[str, str]) -> Node:
    if "literal" in name:
        return {"@type": "Organization", "name": name["literal"]}
    return {"@type": "Person", "name": f"{name['given']} {name['family']}"}


def _download(site: str, path: str) -> Node:
    return {
        "@type": "DataDownload",
        "encodingFormat": "application/zip",
        "contentUrl": urljoin(site, path),
    }
