"""A private certificate authority, for servers that the tests start."""

import ssl

import trustme

AUTHORITY = trustme.CA()


def server_context(name, authority=AUTHORITY):
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert(name).configure_cert(context)
    return context


def authority_file(folder):
    """Returns a value for SSL_CERT_FILE that trusts AUTHORITY."""
    path = folder / "authority.pem"
    AUTHORITY.cert_pem.write_to_path(path)
    return str(path)
