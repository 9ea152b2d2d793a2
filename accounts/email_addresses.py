"""The forms of an e-mail address that are shown, sent to and compared.

A domain can be typed in Unicode or as A-labels (`xn--…`), and both name one mailbox.
"""

import re
from typing import Final

import idna

from dobon_project.core.api.text import fold_width

MAX_LENGTH: Final = 254
_HOST_OR_IP_ADDRESS: Final = re.compile(r"[\w.-]+|\[[\w.:]+\]")


def displayed(address: str) -> str:
    """Return the address as it is stored and shown: as typed, but not in full-width characters."""
    return fold_width(address)


def for_smtp(address: str) -> str:
    """Return the address in ASCII, or raise ValueError if it has no such form.

    Python's own codec, which Django would use, follows IDNA 2003. That turns `straße.example` into
    `strasse.example`, which is someone else's domain.
    """
    local_part, _at, domain = address.rpartition("@")
    # A mail library would decode a part that holds "=?", and so send to another mailbox.
    if len(address) > MAX_LENGTH or not re.fullmatch("[ -~]+", local_part) or "=?" in local_part:
        raise ValueError("The address is too long, or its part before the @ cannot be sent.")
    # `idna.encode` would also refuse domains that exist and that browsers accept, such as `i❤.ws`.
    domain = ".".join(map(_a_label, idna.uts46_remap(domain, std3_rules=False).split(".")))
    if not _HOST_OR_IP_ADDRESS.fullmatch(domain):
        raise ValueError("The domain is not a host name.")
    return f"{local_part}@{domain}"


def folded(address: str) -> str:
    """Return the form in which addresses are compared, without regard to case or spelling."""
    try:
        return for_smtp(fold_width(address.strip())).lower()
    except ValueError:
        return address.lower()


def is_same_mailbox(first: str, second: str) -> bool:
    """Whether only the domain's spelling differs. Case may matter before the @ (RFC 5321)."""
    return folded(first) == folded(second) and first.split("@")[:-1] == second.split("@")[:-1]


def _a_label(label: str) -> str:
    return label if label.isascii() else "xn--" + label.encode("punycode").decode()
