"""The address by which a client is counted, and whether the operator has exempted it."""

from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from django.conf import settings
from django.http import HttpRequest
from rest_framework.request import Request


def limited_address(request: HttpRequest | Request) -> str | None:
    """Return the address to count a client by, or None if it is in DOBON_EXEMPT_NETWORKS.

    Trusted proxies are already accounted for.
    """
    given: str = request.META.get("REMOTE_ADDR", "")
    try:
        address = _parse(given)
    except ValueError:
        return given
    if any(address in network for network in settings.EXEMPT_NETWORKS):
        return None
    if isinstance(address, IPv6Address):  # one household has a whole /64
        return str(ip_network((int(address), 64), strict=False))
    return str(address)


def _parse(text: str) -> IPv4Address | IPv6Address:
    address = ip_address(text)
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address
