"""Serves the web client's one HTML page. The rest of the client is static files in `web/`."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'"
)


@require_safe
def front_page(request: HttpRequest) -> HttpResponse:
    page = (settings.PROJECT_DIR / "web" / "index.html").read_bytes()
    return HttpResponse(page, headers={"Content-Security-Policy": CONTENT_SECURITY_POLICY})
