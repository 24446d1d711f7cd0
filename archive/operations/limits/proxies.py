"""Who is asking, when a proxy may stand between."""

from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from django.conf import settings
from django.http import HttpRequest
from django.http.response import HttpResponseBase

from archive.middleware import Answer


def behind_proxy(get_response: Answer) -> Answer:
    """Only a proxy is believed, and only for the last address, which it added itself."""

    def answer(request: HttpRequest) -> HttpResponseBase:
        headers = request.META
        peer = _read(headers.get("REMOTE_ADDR", ""))
        if peer and any(peer in network for network in settings.PROXIES):
            last = headers.get("HTTP_X_FORWARDED_FOR", "").rpartition(",")[2]
            headers["REMOTE_ADDR"] = str(_read(last[-60:].strip()) or peer)
        else:
            headers.pop("HTTP_X_FORWARDED_PROTO", None)
        return get_response(request)

    return answer


def client_of(request: HttpRequest) -> str:
    return client_at(request.META.get("REMOTE_ADDR", "")) or "unknown"


def client_at(text: str) -> str | None:
    """An IPv6 client is its /64, all of which one machine can use."""
    address = _read(text)
    if isinstance(address, IPv6Address):
        return str(ip_network((int(address), 64), strict=False) if int(address) >> 64 else address)
    return str(address) if address else None


def is_local(request: HttpRequest) -> bool:
    address = _read(request.META.get("REMOTE_ADDR", ""))
    return bool(address and address.is_loopback and not settings.PROXIES)


@lru_cache(maxsize=1024)
def _read(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address
