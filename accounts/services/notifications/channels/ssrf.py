"""The guard against server-side request forgery (SSRF) through webhooks."""

from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_network
from typing import Final, TypeAlias

Address: TypeAlias = IPv4Address | IPv6Address
Network: TypeAlias = IPv4Network | IPv6Network

_NAT64: Final = ip_network("64:ff9b::/96")
_IPV6_INTERNET: Final = ip_network("2000::/3")
# Special ranges that some versions of Python take to be global.
_SPECIAL_RANGES: Final = tuple(
    map(ip_network, ("192.0.0.0/24", "192.88.99.0/24", "2002::/16", "3fff::/20"))
)


def is_allowed_address(address: Address, allowed: Iterable[Network] = ()) -> bool:
    """Whether a webhook may connect to the address: it is public, or in an `allowed` network."""
    address = _unwrap_ipv4(address)
    return any(address in network for network in allowed) or _is_public(address)


def _unwrap_ipv4(address: Address) -> Address:
    """Return the IPv4 address inside an IPv4-mapped or NAT64 address, and any other unchanged."""
    if isinstance(address, IPv4Address):
        return address
    return IPv4Address(address.packed[-4:]) if address in _NAT64 else address.ipv4_mapped or address


def _is_public(address: Address) -> bool:
    if isinstance(address, IPv6Address) and address not in _IPV6_INTERNET:
        return False
    special = address.is_multicast or any(address in network for network in _SPECIAL_RANGES)
    return address.is_global and not special
