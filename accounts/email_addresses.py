"""The forms of an e-mail address that are sent to and compared.

An address is stored and shown as it was typed. Its domain can be typed in Unicode or as A-labels
(`xn--…`), and both name one mailbox.
"""

import idna


def for_smtp(address: str) -> str:
    """Return the address in ASCII, or raise ValueError if it has no such form.

    Python's own codec, which Django would use, follows IDNA 2003. That turns `straße.example` into
    `strasse.example`, which is someone else's domain.
    """
    local_part, _at, domain = address.rpartition("@")
    if not local_part or not local_part.isascii():
        raise ValueError("The part before the @ must be in ASCII.")
    # `idna.encode` would also refuse domains that exist and that browsers accept, such as `i❤.ws`.
    labels = idna.uts46_remap(domain, std3_rules=False).split(".")
    return f"{local_part}@{'.'.join(map(_a_label, labels))}"


def folded(address: str) -> str:
    """Return the form in which addresses are compared, without regard to case or spelling."""
    try:
        return for_smtp(address).lower()
    except ValueError:
        return address.lower()


def _a_label(label: str) -> str:
    return label if label.isascii() else "xn--" + label.encode("punycode").decode()
