"""Reading DATABASE_URL: any connection string that libpq takes, and django-environ's spellings.

libpq's parser has the last word. A URL is first rewritten for it, because django-environ, which
released set-ups rely on, allows unescaped characters that libpq refuses or reads differently.
"""

import re
from typing import Any, Final
from urllib.parse import parse_qsl, quote, unquote, unquote_plus, urlencode, urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured
from psycopg import ProgrammingError
from psycopg.conninfo import conninfo_to_dict

# `urlsplit` refuses a list of hosts, and ends a password at an unescaped `?` or `#`.
_URL: Final = re.compile(
    r"""
    (?: postgres | postgresql | psql | pgsql | django\.db\.backends\.postgresql ) ://
    (?: (?P<login> [^/@]* (?: @ [^/?]* )? ) @ )?
    (?P<hosts> [^/?\#]* )
    (?: / (?P<path> [^?\#]* ) )?
    (?: \? (?P<query> [^\#]* ) )?
    """,
    re.IGNORECASE | re.VERBOSE,
)
_KEYWORD_FORM: Final = re.compile(r"\w+\s*=")  # as in "host=db.example dbname=dobon"
_UNSENDABLE: Final = re.compile(r"[\0\ud800-\udfff]")  # %00, and bytes that are not UTF-8
_PORTS: Final = re.compile(r"[0-9,\s]*")

_DJANGO_PARAMETERS: Final = {
    "assume_role",
    "atomic_requests",
    "autocommit",
    "conn_health_checks",
    "conn_max_age",
    "disable_server_side_cursors",
    "isolation_level",
    "pool",
    "server_side_binding",
}
_ESCAPE_HINT: Final = "in a password, write / as %2F, @ as %40 and % as %25"


def database_settings(text: str) -> dict[str, Any]:
    """Return an entry for Django's DATABASES."""
    text = text.strip()
    if url := _URL.match(text):
        return _from_url(**url.groupdict(""))
    if _KEYWORD_FORM.match(text):
        return _for_django(_parse(text, "is not a valid list of keyword=value settings"))
    raise ImproperlyConfigured("DATABASE_URL must start with postgres://")


def _from_url(login: str, hosts: str, path: str, query: str) -> dict[str, Any]:
    if re.match("[^/]*@.*/", path):  # connecting would log the password's parts as host and name
        raise ImproperlyConfigured(f"DATABASE_URL has an @ after its host; {_ESCAPE_HINT}")
    if _is_unescaped(login):
        login = login.replace("%", "%25")
        path, query = path.replace("+", "%2B"), query.replace("+", "%2B")
    given = dict(reversed(parse_qsl(query)))  # of a repeated parameter, the first counts
    django = {key: given.pop(key) for key in list(given) if key.lower() in _DJANGO_PARAMETERS}
    name, server = unquote_plus(path), _server(login, hosts)
    if name.startswith("/"):  # as in postgres:////run/postgresql/dobon
        server["host"], _, name = name.rpartition("/")
    parameters = _parse_query(given, may_hold_password="@" in query or "password" in given)
    settings = _for_django({"dbname": name, **parameters, **server})
    extras: dict[str, Any] = environ.Env.db_url_config(f"postgres:///?{urlencode(django)}")
    return extras | settings | {"OPTIONS": extras.get("OPTIONS", {}) | settings["OPTIONS"]}


def _is_unescaped(login: str) -> bool:
    """Whether the password has a character that no URL may, so that its % signs are literal too."""
    try:
        return bool(urlsplit(f"//{login}@host").fragment)
    except ValueError:
        return True


def _server(login: str, hosts: str) -> dict[str, str]:
    """Return the user, password, host and port, leaving out those that are not given."""
    server = _parse(f"postgresql://{hosts}", f"has a malformed host; {_ESCAPE_HINT}")
    ports = [port for port in server.get("port", "").split(",") if port]
    if len(ports) <= 1:  # as with django-environ, a single port applies to every host
        server["port"] = "".join(ports)
    user, _, password = login.partition(":")
    server |= {"user": unquote(user), "password": unquote(password)}
    return {key: value for key, value in server.items() if value}


def _parse_query(given: dict[str, str], *, may_hold_password: bool) -> dict[str, str]:
    parameters: dict[str, str] = {}
    for name, value in given.items():
        pair = urlencode({name: value}, quote_via=quote, errors="surrogateescape")
        which = "" if may_hold_password else f" {name!r}"
        parameters |= _parse(f"postgresql:///?{pair}", f"has an unusable parameter{which}")
    return parameters


def _parse(conninfo: str, fault: str) -> dict[str, Any]:
    try:
        return conninfo_to_dict(conninfo)
    except (ProgrammingError, UnicodeError):
        # libpq's message quotes the string, and so the password.
        raise ImproperlyConfigured(f"DATABASE_URL {fault}") from None


def _for_django(parameters: dict[str, Any]) -> dict[str, Any]:
    if not _PORTS.fullmatch(parameters.get("port", "")):
        raise ImproperlyConfigured(f"DATABASE_URL has a port that is not a number; {_ESCAPE_HINT}")
    if _UNSENDABLE.search("".join(parameters.values())):
        raise ImproperlyConfigured("DATABASE_URL has a character that libpq cannot send")
    options = dict(parameters)
    settings = {key.upper(): options.pop(key, "") for key in ("user", "password", "host", "port")}
    if not (name := options.pop("dbname", "")):
        # Django insists on a name. The option replaces it, so that libpq picks its default, and
        # `dbshell` passes it to psql, which does the same for an empty URL.
        name, options["dbname"] = "postgresql://", None
    return {**settings, "NAME": name, "OPTIONS": options}
