"""API requests pass through the middleware like any other, but have no session."""

from django.utils.deprecation import MiddlewareMixin

from tests.support.client import Client

hooks_called = []


class Recorder(MiddlewareMixin):
    def process_view(self, request, view, args, kwargs):
        hooks_called.append(("view", request.path))

    def process_response(self, request, response):
        hooks_called.append(("response", response.status_code))
        return response


def test_the_last_middleware_and_its_hooks_run_for_the_api(stranger, settings):
    settings.MIDDLEWARE = [*settings.MIDDLEWARE, f"{__name__}.Recorder"]
    Client().post("/guests").ok(201)
    assert hooks_called == [("view", "/api/v1/guests"), ("response", 201)]


def test_the_api_leaves_the_admins_session_cookie_alone(client, db):
    client.cookies["sessionid"] = "bad"
    assert not client.get("/api/v1/games").cookies
    assert "sessionid" in client.get("/admin/login/").cookies
