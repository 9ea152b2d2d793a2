"""An ASGI request, as Django sees it after the bridge."""

import asyncio

import pytest
from django.http import HttpResponse
from django.urls import re_path

from dobon_project.server.wsgi_bridge import WsgiBridge

requests = []


def record(request):
    request.body  # noqa: B018 - read it before the request is closed
    requests.append(request)
    response = HttpResponse("done", status=201)
    response.set_cookie("one", "1")
    response.set_cookie("two", "2")
    return response


urlpatterns = [re_path("", record)]


@pytest.fixture
def send(settings):
    settings.ROOT_URLCONF, settings.MIDDLEWARE = __name__, []

    def send(body=b"", **scope):
        minimal = {"method": "POST", "path": "/", "query_string": b"", "http_version": "1.1"}
        response = asyncio.run(WsgiBridge(1).handle({**minimal, "headers": [], **scope}, body))
        return requests.pop(), response

    return send


def test_the_url_arrives_whole(send):
    request, _ = send(
        scheme="https",
        server=("dobon.example", 8443),
        root_path="/cards",
        path="/cards/players/さくら",
        query_string="around=蓮&by=a%26b".encode(),
    )
    assert (request.scheme, request.get_host()) == ("https", "dobon.example:8443")
    assert (request.path, request.path_info) == ("/cards/players/さくら", "/players/さくら")
    assert request.GET.dict() == {"around": "蓮", "by": "a&b"}


def test_repeated_headers_are_joined(send):
    accept = [(b"accept-language", b"ja"), (b"accept-language", b"en")]
    request, _ = send(headers=[*accept, (b"cookie", b"a=1"), (b"cookie", b"b=2")])
    assert request.headers["Accept-Language"] == "ja,en"
    assert request.COOKIES == {"a": "1", "b": "2"}


def test_a_chunked_form_with_an_unknown_charset_is_read(send):
    form = b"application/x-www-form-urlencoded; charset=hex"
    request, _ = send(b"name=aki", headers=[(b"content-type", form)])
    assert request.POST.dict() == {"name": "aki"}


def test_the_clients_address_is_empty_on_a_unix_socket(send):
    assert send(client=("203.0.113.9", 4000))[0].META["REMOTE_ADDR"] == "203.0.113.9"
    assert send(client=None, server=("/run/dobon.sock", None))[0].META["REMOTE_ADDR"] == ""


def test_the_response_keeps_its_status_body_and_every_cookie(send):
    _, response = send()
    cookies = [value for name, value in response.headers if name == b"set-cookie"]
    assert (response.status, response.body) == (201, b"done")
    assert cookies == [b"one=1; Path=/", b"two=2; Path=/"]
