"""Identifying the client, which may be behind a proxy."""

from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from django.conf import settings
from django.http import HttpRequest
from django.http.response import HttpResponseBase

from archive.middleware import GetResponse


def proxy_middleware(get_response: GetResponse) -> GetResponse:
    """Middleware that trusts forwarded headers only from a proxy, and only for the last hop."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        headers = request.META
        peer = _parse_ip(headers.get("REMOTE_ADDR", ""))
        if peer and any(peer in network for network in settings.PROXIES):
            last = headers.get("HTTP_X_FORWARDED_FOR", "").rpartition(",")[2]
            headers["REMOTE_ADDR"] = str(_parse_ip(last[-60:].strip()) or peer)
        else:
            headers.pop("HTTP_X_FORWARDED_PROTO", None)
        return get_response(request)

    return middleware


def client_of(request: HttpRequest) -> str:
    return client_at(request.META.get("REMOTE_ADDR", "")) or "unknown"


def client_at(text: str) -> str | None:
    """The rate limit key for an IP address. For IPv6 it is the /64, which one machine can use."""
    address = _parse_ip(text)
    if isinstance(address, IPv6Address):
        return str(ip_network((int(address), 64), strict=False) if int(address) >> 64 else address)
    return str(address) if address else None


def is_local(request: HttpRequest) -> bool:
    address = _parse_ip(request.META.get("REMOTE_ADDR", ""))
    return bool(address and address.is_loopback and not settings.PROXIES)


@lru_cache(maxsize=1024)
def _parse_ip(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address
