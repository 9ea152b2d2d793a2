from django.contrib import admin
from django.urls import include, path, register_converter
from django.urls.converters import UUIDConverter
from django.views.decorators.cache import cache_page
from django.views.decorators.gzip import gzip_page
from django.views.generic import RedirectView
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView
from rest_framework.negotiation import DefaultContentNegotiation

from accounts.admin import admin_login
from accounts.api.oauth import protocol
from accounts.api.sign_in import return_from_provider
from accounts.api.unsubscribe import unsubscribe_page

from .core.api import exception_handlers
from .ops.health import LivenessApi, ReadinessApi
from .ops.metrics import metrics
from .ops.server_info import ServerApi
from .views import front_page, release_file, root_file
from .web_release import MANIFEST, SERVICE_WORKER


class IdConverter(UUIDConverter):
    """Matches a UUID in either letter case, because Swift writes one in capitals."""

    regex = UUIDConverter.regex.replace("a-f", "a-fA-F")


register_converter(IdConverter, "id")

schema = SpectacularAPIView.as_view(content_negotiation_class=DefaultContentNegotiation)
docs = SpectacularSwaggerSplitView.as_view(
    url_name="schema", content_negotiation_class=DefaultContentNegotiation
)

urlpatterns = [
    # Django tries these in order, and most requests are moves.
    path("api/v1/", include("games.api.urls")),
    path("api/v1/", include("accounts.api.urls")),
    path("api/v1/server", ServerApi.as_view()),
    path(".well-known/oauth-authorization-server", protocol.metadata),
    path("oauth/authorize", protocol.authorize),
    path("oauth/token", protocol.token),
    path("oauth/device", protocol.device),
    path("oauth/revoke", protocol.revoke),
    path("oauth/callback/<slug:provider>", return_from_provider),
    path("device", protocol.device_page),
    path("", front_page),
    path("static/app/<digest>/<path:name>", release_file),
    path(MANIFEST, root_file, {"name": MANIFEST}),
    path(SERVICE_WORKER, root_file, {"name": SERVICE_WORKER}),
    path("docs", docs),
    path("admin", RedirectView.as_view(url="/admin/")),
    path("admin/login/", admin_login),
    path("admin/", admin.site.urls),
    path("unsubscribe/<str:key>", unsubscribe_page),
    path("healthz", LivenessApi.as_view()),
    path("readyz", ReadinessApi.as_view()),
    path("metrics", metrics),
    path("api/v1/schema", cache_page(600)(gzip_page(schema)), name="schema"),
]

handler400 = exception_handlers.bad_request
handler404 = exception_handlers.not_found
handler500 = exception_handlers.server_error
