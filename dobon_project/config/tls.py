"""Whether the broker's and the database's URLs use TLS without verifying whom they reach."""

import ssl
from ipaddress import ip_address
from typing import Any, Final

from psycopg.conninfo import conninfo_to_dict
from psycopg.pq import Conninfo

from .broker import read_broker_urls

_PRIVATE_DOMAINS: Final = (".home.arpa", ".internal", ".local", ".localhost")


def broker_skips_verification(urls: str) -> bool:
    return any(map(_skips_verification, read_broker_urls(urls)))


def _skips_verification(broker: dict[str, Any]) -> bool:
    tls = broker["ssl"]
    if isinstance(tls, dict):  # Redis's options. kombu sets CERT_NONE if the URL has no ssl_ option
        return tls.get("ssl_cert_reqs") == ssl.CERT_NONE or tls.get("ssl_check_hostname") is False
    # py-amqp checks who issued the certificate, but no URL makes it check the host name.
    return bool(tls) or broker["transport"] == "amqps"


def database_skips_verification(conninfo: str) -> bool:
    """Only a host outside the private network counts, as libpq tries TLS on any by default."""
    from_environment = {
        option.keyword.decode(): option.val.decode()
        for option in Conninfo.get_defaults()
        if option.val
    }
    given = from_environment | {k: str(v) for k, v in conninfo_to_dict(conninfo).items()}
    mode, authority = given.get("sslmode"), given.get("sslrootcert")
    is_verified = (
        mode in ("verify-ca", "verify-full")
        or (mode == "require" and authority)  # libpq takes this for verify-ca
        or authority == "system"  # and this for verify-full
        or given.get("channel_binding") == "require"  # the password then proves the server
    )
    hosts = (given.get("hostaddr") or given.get("host", "")).split(",")
    return not is_verified and mode != "disable" and any(map(_is_public, hosts))


def _is_public(host: str) -> bool:
    try:
        return ip_address(host).is_global
    except ValueError:
        is_socket = host.startswith(("/", "@"))
        return "." in host and not is_socket and not host.lower().endswith(_PRIVATE_DOMAINS)
